import { pad } from '../../corpus/lib/format.mjs';
import { de } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'hyperlist',
  title: 'Aufträge · Radhaus Brandt',
  nav: 'Übersicht, Aufträge, Lager, Kunden',
  seed: 753,
  locale: de,
  count: 940,
  newest: 27419,
  id: (n) => `AU-26-${pad(n, 6)}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'Auftragsnr.': 'id',
    Datum: 'date',
    Kunde: 'customer',
    Zahlart: 'method',
    'Sendungsnr.': 'tracking',
    Status: 'status',
    Betrag: 'total',
  },
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(471),
    c.number(939),
    c.name(233),
    c.tracking(702),
    c.threeOrders([7, 365, 828]),
    c.oneDigitOff(104),
  ],
  tables: [
    ['count', 'method', 'Rechnung'],
    ['sum', 'status', 'Versendet'],
  ],
});
