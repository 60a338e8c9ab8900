import { australia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vibe',
  title: 'Orders board · Saltbush Supply',
  nav: 'My work, Orders, Suppliers, Reports',
  seed: 619,
  locale: australia,
  count: 920,
  newest: 17746,
  id: (n) => `SB-${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Customer: 'customer',
    Email: 'email',
    'Order date': 'date',
    Payment: 'method',
    Status: 'status',
    Value: 'total',
  },
  cases: (c) => [
    c.number(4, typed.spaced),
    c.lookalike(468, typed.digits),
    c.number(918),
    c.name(229, typed.plainName),
    c.email(697, typed.pastedEmail),
    c.threeOrders([9, 366, 825], typed.plainName),
    c.digitsOnly(124),
  ],
  tables: [
    ['count', 'status', 'Awaiting postage'],
    ['sum', 'method', 'PayPal'],
  ],
});
