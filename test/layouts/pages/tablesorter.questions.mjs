import { pad } from '../../corpus/lib/format.mjs';
import { hu } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'tablesorter',
  title: 'Megrendelések · Tisza Kertáruház',
  nav: 'Vezérlőpult, Megrendelések, Termékek, Vevők',
  seed: 741,
  locale: hu,
  count: 174,
  newest: 8364,
  id: (n) => `R-${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.pager .next',
  columns: {
    Azonosító: 'id',
    Dátum: 'date',
    Vevő: 'customer',
    'Fizetési mód': 'method',
    Csomagszám: 'tracking',
    Állapot: 'status',
    Végösszeg: 'total',
  },
  cases: (c) => [
    c.number(2, typed.joined),
    c.lookalike(89),
    c.number(172),
    c.name(42, typed.plainName),
    c.tracking(127),
    c.threeOrders([7, 70, 155]),
    c.oneDigitOff(26),
  ],
  tables: [
    ['count', 'method', 'Utánvét'],
    ['sum', 'status', 'Teljesítve'],
  ],
});
