import { ro } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vuestic',
  title: 'Comenzi · Atelierul Verde',
  nav: 'Panou, Comenzi, Produse, Clienți',
  seed: 608,
  locale: ro,
  count: 740,
  newest: 9127,
  id: (n) => `CMD-${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    Comandă: 'id',
    Dată: 'date',
    Client: 'customer',
    Plată: 'method',
    AWB: 'tracking',
    Stare: 'status',
    Valoare: 'total',
  },
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(377, typed.digits),
    c.number(738),
    c.name(186, typed.plainName),
    c.tracking(561),
    c.threeOrders([6, 290, 667], typed.plainName),
    c.digitsOnly(97),
  ],
  tables: [
    ['count', 'method', 'Ramburs'],
    ['sum', 'status', 'Finalizată'],
  ],
});
