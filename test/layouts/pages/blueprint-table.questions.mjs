import { listPage } from '../../corpus/lib/cases.mjs';
import { newZealand } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'blueprint-table',
  title: 'Sales orders – Tōtara Outdoor',
  seed: 421,
  locale: newZealand,
  count: 1050,
  newest: 64392,
  id: (n) => `WEB-${n}`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Tracking: 'tracking',
    Stage: 'status',
    'Total incl. GST': 'total',
  },
  cases: (c) => [
    c.number(10, typed.hashed),
    c.lookalike(520, typed.digits),
    c.email(1046, typed.pastedEmail),
    c.name(290, typed.plainName),
    c.tracking(770, typed.groupedTracking),
    c.threeOrders([4, 410, 930], typed.plainName),
    c.digitsOnly(160),
  ],
  tables: [
    ['count', 'status', 'Voided'],
    ['sum', 'status', 'Dispatched'],
  ],
});
