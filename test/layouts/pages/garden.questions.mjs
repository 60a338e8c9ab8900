import { da } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'garden',
  title: 'Ordrer · Lys & Lin Kundeservice',
  nav: 'Sager, Ordrer, Returneringer, Kunder',
  seed: 615,
  locale: da,
  count: 131,
  newest: 24690,
  id: (n) => `#${n}`,
  loaded: 12,
  beyond: 'paged',
  next: '[data-garden-id="pagination.pagination_view"] li:last-child button',
  columns: {
    Ordre: 'id',
    Oprettet: 'date',
    Kunde: 'customer',
    'E-mail': 'email',
    Pakkenummer: 'tracking',
    Status: 'status',
    'I alt': 'total',
  },
  cases: (c) => [
    c.number(9, typed.digits),
    c.lookalike(66),
    c.email(129),
    c.name(37),
    c.tracking(98, typed.groupedTracking),
    c.threeOrders([4, 52, 117]),
    c.digitsOnly(22),
  ],
  tables: [
    ['count', 'status', 'Pakkes'],
    ['sum', 'status', 'Leveret'],
  ],
});
