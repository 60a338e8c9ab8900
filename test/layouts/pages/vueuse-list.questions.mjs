import { sv } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vueuse-list',
  title: 'Ordrar · Norrsken Inredning',
  nav: 'Översikt, Ordrar, Produkter, Returer',
  seed: 733,
  locale: sv,
  count: 670,
  newest: 18935,
  id: (n) => `#${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    Order: 'id',
    Datum: 'date',
    Kund: 'customer',
    Betalsätt: 'method',
    'Kolli-ID': 'tracking',
    Status: 'status',
    Summa: 'total',
  },
  cases: (c) => [
    c.number(3, typed.digits),
    c.lookalike(340),
    c.number(669),
    c.name(171, typed.plainName),
    c.tracking(486, typed.groupedTracking),
    c.threeOrders([7, 255, 602]),
    c.oneDigitOff(88),
  ],
  tables: [
    ['count', 'method', 'Swish'],
    ['sum', 'status', 'Skickad'],
  ],
});
