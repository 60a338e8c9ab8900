import { nl } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'load-more-cards',
  title: 'Bestellingen en verzending · Atelier Spaak',
  nav: 'Dashboard, Berichten, Bestellingen, Financiën',
  seed: 226,
  locale: nl,
  count: 58,
  newest: 71460,
  id: (n) => `#32904${n}`,
  loaded: 15,
  beyond: 'paged',
  next: '.more',
  columns: {
    Bestelling: 'id',
    Koper: 'customer',
    Besteld: 'date',
    Status: 'status',
    Totaal: 'total',
    Trackingnummer: 'tracking',
  },
  pairs: ['status', 'total'],
  cases: (c) => [
    c.number(1),
    c.number(27, (row) => row.id.slice(1)),
    c.number(57),
    c.name(36, typed.plainName),
    c.tracking(49, (row) => row.tracking.toLowerCase()),
    c.threeOrders([4, 21, 53]),
    c.oneDigitOff(10),
  ],
  tables: [['count', 'status', 'Verzonden'], ['sum']],
});
