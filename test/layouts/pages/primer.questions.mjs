import { listPage } from '../../corpus/lib/cases.mjs';
import { ireland } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'primer',
  title: 'Orders · Burren Woollens',
  seed: 534,
  locale: ireland,
  count: 111,
  newest: 8093,
  id: (n) => `#${n}`,
  loaded: 15,
  beyond: 'paged',
  next: 'nav button:has-text("Next")',
  columns: {
    Order: 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Tracking: 'tracking',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(10, typed.digits),
    c.lookalike(57),
    c.email(109, typed.pastedEmail),
    c.name(32, typed.plainName),
    c.tracking(84, typed.groupedTracking),
    c.threeOrders([3, 44, 98], typed.plainName),
    c.digitsOnly(21),
  ],
  tables: [
    ['count', 'status', 'Packing'],
    ['sum', 'status', 'Dispatched'],
  ],
});
