import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'tui-grid',
  title: '전체 주문 조회 :: 소담상회 관리자',
  seed: 291,
  locale: ko,
  count: 1250,
  newest: 68450,
  id: (n) => `202611-${pad(n, 7)}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    주문번호: 'id',
    주문일: 'date',
    주문자: 'customer',
    연락처: 'phone',
    상품명: 'product',
    결제수단: 'method',
    결제금액: 'total',
    주문상태: 'status',
    송장번호: 'tracking',
  },
  cases: (c) => [
    c.number(4, typed.joined),
    c.lookalike(620),
    c.number(1247, typed.spaced),
    c.name(340),
    c.tracking(930, (row) => row.tracking.replace(/(.{4})(?=.)/g, '$1-')),
    c.threeOrders([7, 505, 1120]),
    c.oneDigitOff(180),
  ],
  tables: [
    ['count', 'status', '배송중'],
    ['sum', 'method', '무통장입금'],
  ],
});
