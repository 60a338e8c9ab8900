import { india } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-window',
  title: 'Shipments · Kaveri Looms',
  nav: 'Home, Orders, Returns, Billing',
  seed: 242,
  locale: india,
  count: 800,
  newest: 58240,
  id: (n) => `KL/26-27/${n}`,
  loaded: 8,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Payment: 'method',
    AWB: 'tracking',
    Status: 'status',
    Amount: 'total',
  },
  pairs: ['method', 'status', 'total'],
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(410, typed.digits),
    c.email(795),
    c.name(150, typed.plainName),
    c.tracking(620),
    c.threeOrders([5, 300, 710]),
    c.digitsOnly(60),
  ],
  tables: [
    ['count', 'method', 'COD'],
    ['sum', 'status', 'In transit'],
  ],
});
