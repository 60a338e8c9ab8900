import { listPage } from '../../corpus/lib/cases.mjs';
import { pl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'shoper-orders',
  title: 'Zamówienia - Panel administracyjny Shoper',
  seed: 736,
  locale: pl,
  count: 50,
  newest: 9317,
  id: String,
  columns: {
    ID: 'id',
    Data: 'date',
    Klient: 'customer',
    Status: 'status',
    Płatność: 'method',
    Wartość: 'total',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.lookalike(28),
    c.number(49),
    c.name(14, typed.plainName),
    c.name(39),
    c.threeOrders([5, 20, 45]),
    c.digitsOnly(9),
  ],
  tables: [
    ['count', 'status', 'W realizacji'],
    ['sum', 'method', 'BLIK'],
  ],
});
