import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'virtuoso-list',
  title: '주문 관리 · 소담상회',
  nav: '홈, 주문, 상품, 고객',
  seed: 232,
  locale: ko,
  count: 700,
  newest: 4860,
  id: (n) => `202611-${pad(n, 7)}`,
  loaded: 8,
  beyond: 'scroll',
  columns: {
    주문번호: 'id',
    주문일: 'date',
    주문자: 'customer',
    연락처: 'phone',
    주문상태: 'status',
    송장번호: 'tracking',
    결제금액: 'total',
  },
  cases: (c) => [
    c.number(3),
    c.number(355, typed.joined),
    c.number(699),
    c.name(180),
    c.tracking(540, typed.groupedTracking),
    c.threeOrders([6, 270, 630]),
    c.oneDigitOff(90),
  ],
  tables: [
    ['count', 'status', '배송중'],
    ['sum', 'status', '배송완료'],
  ],
});
