import { listPage } from '../../corpus/lib/cases.mjs';
import { pl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

const hex = (n, width) => (n % 16 ** width).toString(16).padStart(width, '0');

export default listPage({
  name: 'allegro-cards',
  title: 'Zamówienia - Sales Center',
  seed: 276,
  locale: pl,
  count: 30,
  newest: 52740,
  id: (n) => `${hex(n * 2654435761, 8)}-c4${hex(n * 31, 2)}-11f1-${hex(n * 977, 4)}-${hex(n * 9876543211, 12)}`,
  columns: {
    'nr zamówienia': 'id',
    kupujący: 'customer',
    'e-mail': 'email',
    status: 'status',
    płatność: 'method',
    'numer przesyłki': 'tracking',
    razem: 'total',
  },
  pairs: ['method', 'total'],
  cases: (c) => [
    c.number(0),
    c.number(18, (row) => row.id.toUpperCase()),
    c.email(29, typed.pastedEmail),
    c.name(8, typed.plainName),
    c.tracking(23, typed.groupedTracking),
    c.threeOrders([3, 12, 26], typed.plainName),
    c.oneDigitOff(15),
  ],
  tables: [['count', 'method', 'BLIK'], ['sum']],
});
