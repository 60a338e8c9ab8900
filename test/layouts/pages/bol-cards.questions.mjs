import { listPage } from '../../corpus/lib/cases.mjs';
import { nl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'bol-cards',
  title: 'Bestellingen | Verkoopaccount',
  seed: 416,
  locale: {
    ...nl,
    products: ['Fietstas waterdicht', 'Kettingslot 110 cm', 'Ledlampenset', 'Zadelhoes', 'Fietspomp'],
  },
  count: 33,
  newest: 4172906,
  id: (n) => `A000${n.toString(36).toUpperCase()}K`,
  columns: {
    Bestelnummer: 'id',
    Besteldatum: 'date',
    Klant: 'customer',
    Status: 'status',
    Betaalwijze: 'method',
    'Track & Trace': 'tracking',
    Totaalbedrag: 'total',
  },
  pairs: ['customer', 'method', 'total'],
  cases: (c) => [
    c.number(0),
    c.number(16, typed.lower),
    c.number(32, (row) => `#${row.id}`),
    c.name(9, typed.plainName),
    c.tracking(24, typed.groupedTracking),
    c.threeOrders([3, 13, 28]),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'method', 'iDEAL'], ['sum']],
});
