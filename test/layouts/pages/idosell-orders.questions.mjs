import { listPage } from '../../corpus/lib/cases.mjs';
import { pl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'idosell-orders',
  title: 'Lista zamówień - IdoSell',
  seed: 749,
  pairs: ['status', 'total'],
  locale: pl,
  count: 50,
  newest: 64381,
  id: String,
  columns: {
    Nr: 'id',
    'Data złożenia': 'date',
    Klient: 'customer',
    Status: 'status',
    Płatność: 'method',
    Przesyłka: 'tracking',
    Wartość: 'total',
  },
  cases: (c) => [
    c.number(0, typed.hashed),
    c.lookalike(24),
    c.number(49),
    c.name(12, typed.plainName),
    c.tracking(36, typed.groupedTracking),
    c.threeOrders([5, 29, 43]),
    c.oneDigitOff(17),
  ],
  tables: [
    ['count', 'status', 'Wysłane'],
    ['sum', 'method', 'BLIK'],
  ],
});
