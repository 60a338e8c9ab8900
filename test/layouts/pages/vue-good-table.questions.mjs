import { pad } from '../../corpus/lib/format.mjs';
import { th } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vue-good-table',
  title: 'คำสั่งซื้อ · บ้านผ้าไทย',
  nav: 'ภาพรวม, คำสั่งซื้อ, สินค้า, ลูกค้า',
  seed: 264,
  locale: th,
  count: 88,
  newest: 2734,
  id: (n) => `SO6911-${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.footer__navigation__page-btn:last-of-type',
  columns: {
    เลขที่คำสั่งซื้อ: 'id',
    วันที่: 'date',
    ชื่อลูกค้า: 'customer',
    การชำระเงิน: 'method',
    เลขพัสดุ: 'tracking',
    สถานะ: 'status',
    ยอดรวม: 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(48),
    c.number(86, typed.joined),
    c.name(27),
    c.tracking(63, typed.groupedTracking),
    c.threeOrders([7, 36, 75]),
    c.oneDigitOff(14),
  ],
  tables: [
    ['count', 'method', 'พร้อมเพย์'],
    ['sum', 'status', 'สำเร็จ'],
  ],
});
