import { da } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-data-grid',
  title: 'Ordrer · Fjordlys',
  nav: 'Overblik, Ordrer, Varer, Kunder',
  seed: 251,
  locale: da,
  count: 1500,
  newest: 27480,
  id: (n) => `DK-${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'Ordrenr.': 'id',
    Dato: 'date',
    Kunde: 'customer',
    Status: 'status',
    Beløb: 'total',
    'E-mail': 'email',
    Telefon: 'phone',
    By: 'city',
    Betaling: 'method',
    Pakkenummer: 'tracking',
  },
  cases: (c) => [
    c.number(3, typed.joined),
    c.lookalike(740, typed.digits),
    c.email(1496),
    c.name(420, (row) => row.customer.toLowerCase()),
    c.tracking(1120),
    c.threeOrders([7, 600, 1310]),
    c.digitsOnly(230),
  ],
  tables: [
    ['count', 'method', 'MobilePay'],
    ['sum', 'status', 'Afsendt'],
  ],
});
