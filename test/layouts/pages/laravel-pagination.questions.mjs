import { pad } from '../../corpus/lib/format.mjs';
import { indonesia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'laravel-pagination',
  title: 'Daftar Pesanan · Kopi Lereng',
  nav: 'Dasbor, Pesanan, Produk, Pelanggan',
  seed: 747,
  locale: indonesia,
  count: 152,
  newest: 7348,
  id: (n) => `INV/2026/${pad(n, 5)}`,
  loaded: 15,
  beyond: 'paged',
  next: '.pagination-next-nav a',
  columns: {
    'No. Pesanan': 'id',
    Tanggal: 'date',
    Pelanggan: 'customer',
    Pembayaran: 'method',
    'No. Resi': 'tracking',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(3, typed.lower),
    c.lookalike(77),
    c.number(150),
    c.name(38),
    c.tracking(112),
    c.threeOrders([8, 61, 135]),
    c.oneDigitOff(24),
  ],
  tables: [
    ['count', 'status', 'Selesai'],
    ['sum', 'method', 'QRIS'],
  ],
});
