import { gb } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'tanstack-virtual',
  title: 'Orders · Thistle & Twine',
  nav: 'Home, Orders, Returns, Customers',
  seed: 222,
  locale: gb,
  count: 2000,
  newest: 58240,
  id: (n) => `TT-${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Status: 'status',
    Consignment: 'tracking',
    Total: 'total',
  },
  cases: (c) => [
    c.number(5, typed.joined),
    c.lookalike(1010, typed.digits),
    c.number(1999, typed.hashed),
    c.name(420, typed.plainName),
    c.tracking(1500, typed.groupedTracking),
    c.threeOrders([8, 777, 1800], typed.pastedEmail),
    c.digitsOnly(300),
  ],
  tables: [
    ['count', 'status', 'Processing'],
    ['sum', 'status', 'Delivered'],
  ],
});
