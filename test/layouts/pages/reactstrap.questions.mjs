import { us } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'reactstrap',
  title: 'Orders · Cedar Creek Supply',
  nav: 'Dashboard, Orders, Inventory, Customers',
  seed: 735,
  locale: us,
  count: 127,
  newest: 30674,
  id: (n) => `CC-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.page-link[aria-label="Next"]',
  columns: {
    'Order #': 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Tracking: 'tracking',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(1, typed.joined),
    c.lookalike(63, typed.hashed),
    c.number(125),
    c.email(38, typed.pastedEmail),
    c.tracking(92),
    c.threeOrders([4, 50, 111]),
    c.oneDigitOff(21),
  ],
  tables: [
    ['count', 'status', 'Cancelled'],
    ['sum', 'status', 'Shipped'],
  ],
});
