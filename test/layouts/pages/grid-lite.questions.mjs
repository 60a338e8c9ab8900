import { nb } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'grid-lite',
  title: 'Ordreoversikt · Fjellstua Sport',
  nav: 'Oversikt, Ordrer, Varer, Kunder',
  seed: 719,
  locale: nb,
  count: 1090,
  newest: 52713,
  id: String,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    'Ordrenr.': 'id',
    Dato: 'date',
    Kunde: 'customer',
    'E-post': 'email',
    Betaling: 'method',
    Status: 'status',
    Beløp: 'total',
  },
  cases: (c) => [
    c.number(0, typed.hashed),
    c.lookalike(554),
    c.number(1088),
    c.name(281),
    c.email(770),
    c.threeOrders([8, 446, 959]),
    c.digitsOnly(67),
  ],
  tables: [
    ['count', 'status', 'Plukkes'],
    ['sum', 'method', 'Vipps'],
  ],
});
