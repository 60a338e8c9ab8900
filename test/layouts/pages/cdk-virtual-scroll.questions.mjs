import { listPage } from '../../corpus/lib/cases.mjs';
import { swiss } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'cdk-virtual-scroll',
  title: 'Aufträge – Velowerk Aare',
  seed: 501,
  locale: swiss,
  count: 940,
  newest: 48217,
  id: (n) => `AU-${n}`,
  loaded: 16,
  beyond: 'scroll',
  columns: {
    Auftrag: 'id',
    Datum: 'date',
    Kunde: 'customer',
    Zahlungsart: 'method',
    Sendungsnummer: 'tracking',
    Status: 'status',
    Betrag: 'total',
  },
  cases: (c) => [
    c.number(5, typed.lower),
    c.lookalike(470, typed.digits),
    c.number(937, typed.spaced),
    c.name(215),
    c.tracking(702, typed.groupedTracking),
    c.threeOrders([2, 333, 851]),
    c.digitsOnly(120),
  ],
  tables: [
    ['count', 'method', 'TWINT'],
    ['sum', 'status', 'Versendet'],
  ],
});
