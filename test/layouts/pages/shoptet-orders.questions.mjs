import { listPage } from '../../corpus/lib/cases.mjs';
import { cs } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'shoptet-orders',
  title: 'Přehled objednávek | Administrace',
  seed: 535,
  locale: cs,
  count: 50,
  newest: 2026004318,
  id: String,
  pairs: ['customer', 'status', 'total'],
  columns: {
    'Kód a datum': 'id',
    Jméno: 'customer',
    Doprava: 'tracking',
    Platba: 'method',
    Stav: 'status',
    Cena: 'total',
  },
  cases: (c) => [
    c.number(2),
    c.number(26, typed.hashed),
    c.number(49),
    c.name(15, typed.plainName),
    c.tracking(37),
    c.threeOrders([6, 21, 43], typed.plainName),
    c.oneDigitOff(31),
  ],
  tables: [
    ['count', 'method', 'Dobírka'],
    ['sum', 'status', 'Doručeno'],
  ],
});
