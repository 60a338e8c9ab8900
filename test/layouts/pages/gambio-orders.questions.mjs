import { listPage } from '../../corpus/lib/cases.mjs';
import { de } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'gambio-orders',
  title: 'Bestellungen - Gambio Admin',
  seed: 723,
  locale: de,
  count: 56,
  newest: 400873,
  id: String,
  columns: {
    'Nr.': 'id',
    Kunde: 'customer',
    Summe: 'total',
    Zahlung: 'method',
    Datum: 'date',
    Status: 'status',
    Sendungsnummer: 'tracking',
  },
  cases: (c) => [
    c.number(0, typed.hashed),
    c.lookalike(26),
    c.number(53),
    c.name(13),
    c.tracking(42),
    c.threeOrders([8, 22, 49]),
    c.oneDigitOff(9),
  ],
  tables: [
    ['count', 'status', 'Offen'],
    ['sum', 'method', 'Rechnung'],
  ],
});
