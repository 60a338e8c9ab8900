import { listPage } from '../../corpus/lib/cases.mjs';
import { pl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'webix',
  title: 'Zamówienia – Ceramika Bóbr',
  seed: 532,
  locale: pl,
  count: 990,
  newest: 15482,
  id: (n) => `ZK ${n}`,
  loaded: 18,
  beyond: 'scroll',
  columns: {
    Numer: 'id',
    Data: 'date',
    Klient: 'customer',
    'E-mail': 'email',
    Płatność: 'method',
    Status: 'status',
    'Wartość brutto': 'total',
  },
  cases: (c) => [
    c.number(7, typed.joined),
    c.lookalike(502, typed.digits),
    c.number(988),
    c.name(244, typed.plainName),
    c.email(745),
    c.threeOrders([2, 398, 890], typed.plainName),
    c.digitsOnly(133),
  ],
  tables: [
    ['count', 'method', 'BLIK'],
    ['sum', 'status', 'Wysłane'],
  ],
});
