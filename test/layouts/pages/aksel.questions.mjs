import { nb } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'aksel',
  title: 'Ordrer · Fjellbua',
  nav: 'Oversikt, Ordrer, Varer, Kunder',
  seed: 755,
  locale: nb,
  count: 106,
  newest: 204957,
  id: String,
  loaded: 10,
  beyond: 'paged',
  next: '.navds-pagination li:last-child button',
  columns: {
    'Ordrenr.': 'id',
    Dato: 'date',
    Kunde: 'customer',
    Betaling: 'method',
    'Sporingsnr.': 'tracking',
    Status: 'status',
    Beløp: 'total',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.lookalike(53),
    c.number(105),
    c.name(28),
    c.tracking(79, typed.groupedTracking),
    c.threeOrders([6, 42, 94]),
    c.oneDigitOff(18),
  ],
  tables: [
    ['count', 'method', 'Vipps'],
    ['sum', 'status', 'Sendt'],
  ],
});
