import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'chakra',
  title: '주문 관리 | 온담상점',
  seed: 524,
  locale: ko,
  count: 92,
  newest: 40863,
  id: (n) => `2026-${pad(n, 7)}`,
  loaded: 10,
  beyond: 'paged',
  next: '[data-part="next-trigger"]',
  columns: {
    주문번호: 'id',
    주문일: 'date',
    주문자: 'customer',
    결제수단: 'method',
    송장번호: 'tracking',
    주문상태: 'status',
    결제금액: 'total',
  },
  cases: (c) => [
    c.number(5),
    c.lookalike(48),
    c.number(90, typed.joined),
    c.name(26),
    c.tracking(69),
    c.threeOrders([2, 37, 81]),
    c.oneDigitOff(17),
  ],
  tables: [
    ['count', 'status', '배송중'],
    ['sum', 'method', '신용카드'],
  ],
});
