import { th } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'arco-vue',
  title: 'คำสั่งซื้อ · บ้านผ้าไหม',
  nav: 'ภาพรวม, คำสั่งซื้อ, สินค้า, ลูกค้า',
  seed: 713,
  locale: th,
  count: 820,
  newest: 45390,
  id: (n) => `SO${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    เลขที่คำสั่งซื้อ: 'id',
    วันที่: 'date',
    ลูกค้า: 'customer',
    การชำระเงิน: 'method',
    เลขพัสดุ: 'tracking',
    สถานะ: 'status',
    ยอดรวม: 'total',
  },
  cases: (c) => [
    c.number(3, typed.lower),
    c.lookalike(377, typed.digits),
    c.number(817),
    c.name(254),
    c.tracking(571),
    c.threeOrders([8, 336, 721]),
    c.digitsOnly(321),
  ],
  tables: [
    ['count', 'status', 'กำลังแพ็ก'],
    ['sum', 'method', 'พร้อมเพย์'],
  ],
});
