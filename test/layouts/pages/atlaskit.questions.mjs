import { listPage } from '../../corpus/lib/cases.mjs';
import { australia } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'atlaskit',
  title: 'Orders - Wattle Workwear',
  seed: 514,
  locale: australia,
  count: 103,
  newest: 4471,
  id: (n) => `WW-${n}`,
  loaded: 12,
  beyond: 'paged',
  next: 'button[aria-label="Next Page"]',
  columns: {
    Key: 'id',
    Customer: 'customer',
    Email: 'email',
    Payment: 'method',
    Status: 'status',
    Created: 'date',
    Value: 'total',
  },
  cases: (c) => [
    c.number(8, typed.joined),
    c.lookalike(54, typed.digits),
    c.number(101, typed.lower),
    c.name(29, typed.plainName),
    c.email(77),
    c.threeOrders([2, 40, 92], typed.plainName),
    c.oneDigitOff(19),
  ],
  tables: [
    ['count', 'status', 'Posted'],
    ['sum', 'method', 'PayPal'],
  ],
});
