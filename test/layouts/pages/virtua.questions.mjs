import { nb } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'virtua',
  title: 'Bestillinger · Fjellbua',
  nav: 'Oversikt, Bestillinger, Lager, Kunder',
  seed: 262,
  locale: nb,
  count: 750,
  newest: 41960,
  id: (n) => `26-${n}`,
  loaded: 9,
  beyond: 'scroll',
  columns: {
    Ordre: 'id',
    Dato: 'date',
    Kunde: 'customer',
    Betaling: 'method',
    Sendingsnummer: 'tracking',
    Status: 'status',
    Sum: 'total',
    'E-post': 'email',
  },
  // The customer's cell holds the email too.
  pairs: ['method', 'status', 'total'],
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(365, typed.digits),
    c.email(746, typed.pastedEmail),
    c.name(190, (row) => row.customer.toLowerCase()),
    c.tracking(560, typed.groupedTracking),
    c.threeOrders([5, 280, 690]),
    c.oneDigitOff(95),
  ],
  tables: [
    ['count', 'status', 'Kansellert'],
    ['sum', 'method', 'Vipps'],
  ],
});
