import { listPage } from '../../corpus/lib/cases.mjs';
import { southAfrica } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ecwid-cards',
  title: 'Orders — Karoo Home',
  seed: 296,
  locale: southAfrica,
  count: 34,
  newest: 3862,
  id: (n) => `#${n}`,
  columns: {
    Order: 'id',
    Customer: 'customer',
    Email: 'email',
    Status: 'status',
    'Payment method': 'method',
    'Tracking number': 'tracking',
    Total: 'total',
  },
  pairs: ['method', 'total'],
  cases: (c) => [
    c.number(0, typed.digits),
    c.lookalike(19, typed.digits),
    c.email(33),
    c.name(9, typed.plainName),
    c.tracking(27, (row) => row.tracking.toLowerCase()),
    c.threeOrders([2, 13, 30]),
    c.digitsOnly(22),
  ],
  tables: [
    ['count', 'method', 'PayFast'],
    ['sum', 'method', 'Instant EFT'],
  ],
});
