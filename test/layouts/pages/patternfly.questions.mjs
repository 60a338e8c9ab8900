import { listPage } from '../../corpus/lib/cases.mjs';
import { sk } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'patternfly',
  title: 'Objednávky | Tatra Outdoor',
  seed: 284,
  locale: sk,
  count: 156,
  newest: 2603480,
  id: String,
  loaded: 20,
  beyond: 'paged',
  next: 'button[data-action="next"]',
  columns: {
    Číslo: 'id',
    Dátum: 'date',
    Zákazník: 'customer',
    Platba: 'method',
    Zásielka: 'tracking',
    Stav: 'status',
    'Spolu s DPH': 'total',
  },
  cases: (c) => [
    c.number(11, typed.hashed),
    c.number(77, (row) => row.id.replace(/^26/, '26 ')),
    c.number(154),
    c.name(48, typed.plainName),
    c.tracking(109, typed.groupedTracking),
    c.threeOrders([2, 63, 137], typed.plainName),
    c.oneDigitOff(30),
  ],
  tables: [
    ['count', 'status', 'Balí sa'],
    ['sum', 'method', 'Dobierka'],
  ],
});
