import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'cafe24-orders',
  title: '전체 주문 조회 - 쇼핑몰 관리자',
  seed: 415,
  locale: { ...ko, products: ['린넨 셔츠', '와이드 슬랙스', '울 머플러', '캔버스 에코백', '니트 가디건'] },
  count: 44,
  newest: 4716,
  id: (n) => `202611-${pad(n, 7)}`,
  columns: {
    주문번호: 'id',
    주문일: 'date',
    주문자: 'customer',
    운송장번호: 'tracking',
    '총 실결제금액': 'total',
    결제수단: 'method',
    주문상태: 'status',
  },
  cases: (c) => [
    c.number(1, typed.joined),
    c.lookalike(23),
    c.number(43, typed.spaced),
    c.name(12),
    c.tracking(34),
    c.threeOrders([4, 17, 39]),
    c.oneDigitOff(28),
  ],
  tables: [
    ['count', 'status', '배송중'],
    ['sum', 'method', '신용카드'],
  ],
});
