import { gb } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'mui-table',
  title: 'Orders · Fernhill Outfitters',
  nav: 'Dashboard, Orders, Products, Reports',
  seed: 728,
  locale: gb,
  count: 118,
  newest: 7438,
  id: (n) => `INV-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '[aria-label="Go to next page"]',
  columns: {
    Order: 'id',
    Date: 'date',
    Customer: 'customer',
    Email: 'email',
    Payment: 'method',
    Status: 'status',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(58, typed.digits),
    c.number(116),
    c.name(27),
    c.email(83),
    c.threeOrders([5, 44, 101]),
    c.digitsOnly(35),
  ],
  tables: [
    ['count', 'status', 'Processing'],
    ['sum', 'method', 'PayPal'],
  ],
});
