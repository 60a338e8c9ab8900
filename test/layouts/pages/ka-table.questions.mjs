import { listPage } from '../../corpus/lib/cases.mjs';
import { lv } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ka-table',
  title: 'Pasūtījumi | Dzintara Sēta',
  seed: 402,
  locale: lv,
  count: 1350,
  newest: 58120,
  id: (n) => `DS-${n}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    'Nr.': 'id',
    Datums: 'date',
    Pircējs: 'customer',
    'E-pasts': 'email',
    Apmaksa: 'method',
    Statuss: 'status',
    Summa: 'total',
  },
  cases: (c) => [
    c.number(5, typed.joined),
    c.lookalike(660, typed.digits),
    c.number(1348, typed.lower),
    c.name(390, typed.plainName),
    c.email(1010, typed.pastedEmail),
    c.threeOrders([2, 540, 1200]),
    c.digitsOnly(220),
  ],
  tables: [
    ['count', 'method', 'Rēķins'],
    ['sum', 'status', 'Piegādāts'],
  ],
});
