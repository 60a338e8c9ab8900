import { sv } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'closed-feed',
  title: 'Ordrar · Norrsken Hem',
  nav: 'Översikt, Ordrar, Returer, Kunder',
  seed: 236,
  locale: sv,
  count: 72,
  newest: 40915,
  id: (n) => `NH${n}`,
  loaded: 20,
  beyond: 'paged',
  next: '#end',
  columns: {
    Ordernummer: 'id',
    Datum: 'date',
    Kund: 'customer',
    'E-post': 'email',
    Status: 'status',
    'Kolli-ID': 'tracking',
    Summa: 'total',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(33, typed.digits),
    c.email(70),
    c.name(14, typed.plainName),
    c.tracking(57, typed.groupedTracking),
    c.threeOrders([5, 44, 65]),
    c.digitsOnly(24),
  ],
  tables: [['count', 'status', 'Levererad'], ['sum']],
});
