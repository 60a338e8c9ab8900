import { fi } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'tailwind-cards',
  title: 'Tilaukset · Saunapuoti',
  nav: 'Etusivu, Tilaukset, Tuotteet, Asiakkaat',
  seed: 256,
  locale: fi,
  count: 40,
  newest: 20836,
  id: (n) => `#${n}`,
  columns: {
    Tilaus: 'id',
    Tilattu: 'date',
    Asiakas: 'customer',
    Sähköposti: 'email',
    Tila: 'status',
    Seurantakoodi: 'tracking',
    Yhteensä: 'total',
  },
  cases: (c) => [
    c.number(1, typed.digits),
    c.lookalike(22, typed.digits),
    c.email(38),
    c.name(11, typed.plainName),
    c.tracking(30, typed.groupedTracking),
    c.threeOrders([3, 16, 34], typed.plainName),
    c.digitsOnly(6),
  ],
  tables: [['count', 'status', 'Lähetetty'], ['sum']],
});
