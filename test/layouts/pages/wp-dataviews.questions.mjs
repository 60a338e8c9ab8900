import { sv } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'wp-dataviews',
  title: 'Beställningar · Ull & Lin',
  nav: 'Adminpanel, Beställningar, Produkter, Analys',
  seed: 703,
  locale: sv,
  count: 134,
  newest: 8472,
  id: (n) => `#${n}`,
  loaded: 20,
  beyond: 'paged',
  next: 'button[aria-label="Next page"]',
  columns: {
    Beställning: 'id',
    Datum: 'date',
    Kund: 'customer',
    'E-post': 'email',
    Betalning: 'method',
    Status: 'status',
    Totalt: 'total',
  },
  cases: (c) => [
    c.number(0, typed.digits),
    c.lookalike(73),
    c.number(132),
    c.name(32, typed.plainName),
    c.email(92, typed.pastedEmail),
    c.threeOrders([7, 54, 117], typed.plainName),
    c.digitsOnly(47),
  ],
  tables: [
    ['count', 'status', 'Plockas'],
    ['sum', 'method', 'Swish'],
  ],
});
