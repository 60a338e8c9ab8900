import { pad } from '../../corpus/lib/format.mjs';
import { swiss } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '#list',
  ...framedList({
    name: 'table-library',
    title: 'Aufträge · Gartenwerk Aarau',
    nav: 'Übersicht, Aufträge, Artikel, Kontakte',
    seed: 614,
    locale: swiss,
    count: 680,
    newest: 31577,
    id: (n) => `AU-${pad(n, 6)}`,
    loaded: 14,
    beyond: 'scroll',
    columns: {
      Auftrag: 'id',
      Datum: 'date',
      Kunde: 'customer',
      'E-Mail': 'email',
      Zahlungsart: 'method',
      Status: 'status',
      Betrag: 'total',
    },
    cases: (c) => [
      c.number(3, typed.joined),
      c.lookalike(349, typed.digits),
      c.number(678),
      c.name(171),
      c.email(515, typed.pastedEmail),
      c.threeOrders([8, 270, 604]),
      c.oneDigitOff(92),
    ],
    tables: [
      ['count', 'status', 'Storniert'],
      ['sum', 'method', 'TWINT'],
    ],
  }),
};
