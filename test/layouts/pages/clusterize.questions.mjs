import { pad } from '../../corpus/lib/format.mjs';
import { ro } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'clusterize',
  title: 'Comenzi · Cămara Bunicii',
  nav: 'Panou, Comenzi, Produse, Facturi',
  seed: 261,
  locale: ro,
  count: 1300,
  newest: 58240,
  id: (n) => `CMD${pad(n, 7)}`,
  loaded: 200,
  beyond: 'scroll',
  columns: {
    'Nr. comandă': 'id',
    Data: 'date',
    Client: 'customer',
    Localitate: 'city',
    Plată: 'method',
    AWB: 'tracking',
    Stare: 'status',
    Valoare: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(655, typed.digits),
    c.number(1298),
    c.name(380, typed.plainName),
    c.tracking(1010),
    c.threeOrders([11, 520, 1170], typed.plainName),
    c.digitsOnly(820),
  ],
  tables: [
    ['count', 'method', 'Ramburs'],
    ['sum', 'status', 'Finalizată'],
  ],
});
