import { indonesia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'fusion',
  title: 'Daftar Pesanan · Toko Rempah',
  nav: 'Beranda, Pesanan, Produk, Keuangan',
  seed: 620,
  locale: indonesia,
  count: 1260,
  newest: 7305918,
  id: (n) => `INV/2611/${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'No. Pesanan': 'id',
    Tanggal: 'date',
    Pembeli: 'customer',
    Pembayaran: 'method',
    'No. Resi': 'tracking',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.number(640, typed.digits),
    c.number(1258),
    c.name(318, typed.plainName),
    c.tracking(955),
    c.threeOrders([2, 503, 1137]),
    c.oneDigitOff(167),
  ],
  tables: [
    ['count', 'method', 'QRIS'],
    ['sum', 'status', 'Selesai'],
  ],
});
