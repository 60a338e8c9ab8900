import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { sw } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'frappe-datatable',
  title: 'Oda za Wateja',
  seed: 411,
  locale: sw,
  count: 880,
  newest: 3927,
  id: (n) => `SAL-ORD-2026-${pad(n, 5)}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'Namba ya Oda': 'id',
    Tarehe: 'date',
    Mteja: 'customer',
    Mji: 'city',
    Malipo: 'method',
    'Namba ya Mzigo': 'tracking',
    Hali: 'status',
    Jumla: 'total',
  },
  cases: (c) => [
    c.number(8, typed.lower),
    c.lookalike(430, typed.digits),
    c.number(877, typed.spaced),
    c.name(240, typed.plainName),
    c.tracking(655, typed.groupedTracking),
    c.threeOrders([3, 350, 790]),
    c.oneDigitOff(120),
  ],
  tables: [
    ['count', 'method', 'M-Pesa'],
    ['sum', 'status', 'Imefika'],
  ],
});
