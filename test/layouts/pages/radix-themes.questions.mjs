import { pad } from '../../corpus/lib/format.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'radix-themes',
  title: 'Orders · Hearth & Larder',
  nav: 'Home, Orders, Products, Customers',
  seed: 604,
  locale: us,
  count: 96,
  newest: 3274,
  id: (n) => `ORD-${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '[aria-label="Next page"]',
  columns: {
    Order: 'id',
    Customer: 'customer',
    Email: 'email',
    Date: 'date',
    Channel: 'channel',
    Status: 'status',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(3, typed.spaced),
    c.lookalike(48, typed.digits),
    c.number(94),
    c.name(27, typed.plainName),
    c.email(71),
    c.threeOrders([7, 38, 85], typed.plainName),
    c.digitsOnly(16),
  ],
  tables: [
    ['count', 'channel', 'Marketplace'],
    ['sum', 'status', 'Delivered'],
  ],
});
