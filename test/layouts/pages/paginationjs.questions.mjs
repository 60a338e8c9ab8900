import { pad } from '../../corpus/lib/format.mjs';
import { ko } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'paginationjs',
  title: '주문 관리 · 소담상회',
  nav: '홈, 주문, 상품, 회원',
  seed: 748,
  locale: ko,
  count: 114,
  newest: 4827,
  id: (n) => `202611-${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.paginationjs-next',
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
    c.number(0, typed.joined),
    c.lookalike(56),
    c.number(113),
    c.name(31),
    c.tracking(84),
    c.threeOrders([6, 45, 101]),
    c.oneDigitOff(19),
  ],
  tables: [
    ['count', 'method', '신용카드'],
    ['sum', 'status', '배송완료'],
  ],
});
