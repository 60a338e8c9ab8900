import { australia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'viewport-list',
  title: 'Orders · Wattle Outdoor Co.',
  nav: 'Dashboard, Orders, Stock, Reports',
  seed: 746,
  locale: australia,
  count: 730,
  newest: 58214,
  id: (n) => `WO${n}`,
  loaded: 11,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    'Paid by': 'method',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(2, typed.digits),
    c.lookalike(371, typed.lower),
    c.number(729),
    c.name(180),
    c.email(540, typed.pastedEmail),
    c.threeOrders([5, 296, 655]),
    c.oneDigitOff(88),
  ],
  tables: [
    ['count', 'method', 'PayPal'],
    ['sum', 'status', 'Posted'],
  ],
});
