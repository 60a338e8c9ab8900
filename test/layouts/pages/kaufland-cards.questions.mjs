import { listPage } from '../../corpus/lib/cases.mjs';
import { austria } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'kaufland-cards',
  title: 'Bestellungen | Seller Portal',
  seed: 618,
  locale: austria,
  count: 34,
  newest: 482917,
  id: (n) => `MK${n}`,
  columns: {
    Bestellnummer: 'id',
    Käufer: 'customer',
    Bestelldatum: 'date',
    Status: 'status',
    Sendungsnummer: 'tracking',
    Gesamtbetrag: 'total',
  },
  cases: (c) => [
    c.number(0, typed.lower),
    c.number(18),
    c.number(33, typed.digits),
    c.name(11),
    c.tracking(26, typed.groupedTracking),
    c.threeOrders([5, 15, 30]),
    c.oneDigitOff(21),
  ],
  tables: [['count', 'status', 'Versendet'], ['sum']],
});
