import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'activeadmin-orders',
  title: 'Orders | Depot Admin',
  seed: 515,
  locale: { ...us, date: (year, month, day) => `${year}-${pad(month)}-${pad(day)}` },
  count: 58,
  newest: 2968,
  id: String,
  columns: {
    Id: 'id',
    State: 'status',
    Customer: 'customer',
    Email: 'email',
    'Tracking Number': 'tracking',
    Total: 'total',
  },
  cases: (c) => [
    c.number(2, typed.hashed),
    c.lookalike(31),
    c.email(55, typed.pastedEmail),
    c.name(14, typed.plainName),
    c.tracking(43, typed.groupedTracking),
    c.threeOrders([6, 22, 49]),
    c.digitsOnly(36),
  ],
  tables: [
    ['count', 'status', 'Processing'],
    ['sum', 'status', 'Delivered'],
  ],
});
