import { swiss } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'gridjs',
  title: 'Bestellungen · Gartenhof Rigi',
  nav: 'Übersicht, Bestellungen, Artikel, Kunden',
  seed: 243,
  locale: swiss,
  count: 117,
  newest: 2140,
  id: (n) => `B-26-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.gridjs-pages button:last-child',
  columns: {
    'Bestell-Nr.': 'id',
    Datum: 'date',
    Kunde: 'customer',
    'E-Mail': 'email',
    Zahlungsart: 'method',
    Status: 'status',
    Betrag: 'total',
  },
  cases: (c) => [
    c.number(3, typed.spaced),
    c.lookalike(56, typed.digits),
    c.number(116, typed.joined),
    c.name(72, typed.plainName),
    c.email(94, typed.pastedEmail),
    c.threeOrders([7, 41, 103]),
    c.digitsOnly(24),
  ],
  tables: [
    ['count', 'method', 'TWINT'],
    ['sum', 'status', 'Versendet'],
  ],
});
