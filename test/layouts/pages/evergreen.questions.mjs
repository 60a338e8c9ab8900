import { ireland } from '../lib/places.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'evergreen',
  title: 'Orders · Burren Pantry',
  nav: 'Overview, Orders, Subscriptions, Settings',
  seed: 721,
  locale: ireland,
  count: 99,
  newest: 11846,
  id: (n) => `#BP${n}`,
  loaded: 10,
  beyond: 'paged',
  next: 'nav[role="navigation"] li:last-child button',
  columns: {
    Order: 'id',
    Customer: 'customer',
    Email: 'email',
    Created: 'date',
    'Paid by': 'method',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(3, typed.digits),
    c.lookalike(52, typed.lower),
    c.number(96),
    c.name(20),
    c.email(67, typed.pastedEmail),
    c.threeOrders([6, 40, 87], typed.plainName),
    c.digitsOnly(34),
  ],
  tables: [
    ['count', 'status', 'Packing'],
    ['sum', 'method', 'Revolut Pay'],
  ],
});
