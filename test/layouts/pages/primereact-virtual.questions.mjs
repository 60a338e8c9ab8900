import { de } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'primereact-virtual',
  title: 'Bestellungen · Beet & Blüte',
  nav: 'Start, Bestellungen, Lager, Retouren',
  seed: 714,
  locale: de,
  count: 1170,
  newest: 83641,
  id: (n) => `B-${n}`,
  loaded: 11,
  beyond: 'scroll',
  columns: {
    'Bestell-Nr.': 'id',
    Eingang: 'date',
    Kunde: 'customer',
    Zahlart: 'method',
    Sendungsnummer: 'tracking',
    Status: 'status',
    Summe: 'total',
  },
  cases: (c) => [
    c.number(0, typed.joined),
    c.lookalike(654, typed.digits),
    c.number(1169),
    c.name(323),
    c.tracking(876, typed.groupedTracking),
    c.threeOrders([5, 479, 1029]),
    c.oneDigitOff(198),
  ],
  tables: [
    ['count', 'method', 'Vorkasse'],
    ['sum', 'status', 'Zugestellt'],
  ],
});
