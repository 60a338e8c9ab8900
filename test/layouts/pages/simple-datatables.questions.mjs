import { he } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'simple-datatables',
  title: 'הזמנות · בית הקרמיקה',
  nav: 'ראשי, הזמנות, מוצרים, לקוחות',
  seed: 263,
  locale: he,
  count: 112,
  newest: 6482,
  id: (n) => `IL-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.datatable-pagination li:last-child button',
  columns: {
    'מס׳ הזמנה': 'id',
    תאריך: 'date',
    לקוח: 'customer',
    אימייל: 'email',
    'אמצעי תשלום': 'method',
    סטטוס: 'status',
    'סה״כ': 'total',
  },
  cases: (c) => [
    c.number(4, typed.hashed),
    c.lookalike(57, typed.digits),
    c.number(111, typed.joined),
    c.name(33),
    c.email(79),
    c.threeOrders([8, 45, 101]),
    c.digitsOnly(21),
  ],
  tables: [
    ['count', 'status', 'נשלחה'],
    ['sum', 'method', 'ביט'],
  ],
});
