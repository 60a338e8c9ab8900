import { india } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'paste',
  title: 'Customer orders · Neem & Teak Support',
  nav: 'Tasks, Orders, Customers, Insights',
  seed: 715,
  locale: india,
  count: 104,
  newest: 36728,
  id: (n) => `NT-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: 'button:has-text("Go to next page")',
  columns: {
    'Order ID': 'id',
    Customer: 'customer',
    Email: 'email',
    'Ordered on': 'date',
    'Payment mode': 'method',
    Status: 'status',
    'Order value': 'total',
  },
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(59, typed.hashed),
    c.number(103),
    c.name(28, typed.plainName),
    c.email(71),
    c.threeOrders([5, 42, 91], typed.plainName),
    c.digitsOnly(22),
  ],
  tables: [
    ['count', 'status', 'In transit'],
    ['sum', 'method', 'UPI'],
  ],
});
