import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vuetify-virtual',
  title: '주문 조회 · 소담상회',
  nav: '대시보드, 주문, 상품, 정산',
  seed: 720,
  locale: ko,
  count: 760,
  newest: 29485,
  id: (n) => `OD${pad(n, 8)}`,
  loaded: 11,
  beyond: 'scroll',
  columns: {
    주문번호: 'id',
    주문일: 'date',
    주문자: 'customer',
    결제수단: 'method',
    송장번호: 'tracking',
    진행상태: 'status',
    결제금액: 'total',
  },
  cases: (c) => [
    c.number(0, typed.lower),
    c.lookalike(455, typed.digits),
    c.number(759),
    c.name(233),
    c.tracking(523, typed.groupedTracking),
    c.threeOrders([6, 311, 668]),
    c.oneDigitOff(129),
  ],
  tables: [
    ['count', 'method', '간편결제'],
    ['sum', 'status', '배송완료'],
  ],
});
