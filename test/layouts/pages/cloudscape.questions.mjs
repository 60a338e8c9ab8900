import { listPage } from '../../corpus/lib/cases.mjs';
import { gb } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'cloudscape',
  title: 'Orders | Fulfilment Console',
  seed: 273,
  locale: gb,
  count: 143,
  newest: 8264,
  id: (n) => `ORD-UK-${n}`,
  loaded: 20,
  beyond: 'paged',
  next: 'button[aria-label="Next page"]',
  columns: {
    'Order ID': 'id',
    Status: 'status',
    Customer: 'customer',
    'Email address': 'email',
    Channel: 'channel',
    Placed: 'date',
    'Order value': 'total',
  },
  cases: (c) => [
    c.number(7, typed.spaced),
    c.lookalike(68, typed.digits),
    c.number(141, typed.hashed),
    c.name(45, typed.plainName),
    c.email(102, typed.pastedEmail),
    c.threeOrders([12, 57, 126], typed.email),
    c.digitsOnly(30),
  ],
  tables: [
    ['count', 'channel', 'Marketplace'],
    ['sum', 'status', 'Shipped'],
  ],
});
