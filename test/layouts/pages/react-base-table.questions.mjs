import { listPage } from '../../corpus/lib/cases.mjs';
import { ms } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'react-base-table',
  title: 'Senarai Pesanan | Butik Seri',
  seed: 302,
  locale: ms,
  count: 960,
  newest: 12940,
  id: (n) => `#BS${n}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    'No. Pesanan': 'id',
    Tarikh: 'date',
    Pelanggan: 'customer',
    Telefon: 'phone',
    Status: 'status',
    Jumlah: 'total',
    Bayaran: 'method',
    'No. Penjejakan': 'tracking',
  },
  cases: (c) => [
    c.number(3, (row) => row.id.slice(1).toLowerCase()),
    c.lookalike(490, typed.digits),
    c.number(958),
    c.name(275, typed.plainName),
    c.tracking(730),
    c.threeOrders([6, 380, 860]),
    c.oneDigitOff(140),
  ],
  tables: [
    ['count', 'method', 'FPX'],
    ['sum', 'status', 'Dihantar'],
  ],
});
