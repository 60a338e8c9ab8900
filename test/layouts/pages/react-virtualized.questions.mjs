import { indonesia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-virtualized',
  title: 'Daftar Pesanan · Toko Kenari',
  nav: 'Beranda, Pesanan, Produk, Statistik',
  seed: 252,
  locale: indonesia,
  count: 600,
  newest: 91370,
  id: (n) => `INV/202611/MPL/${n}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    'No. Invoice': 'id',
    Tanggal: 'date',
    Pembeli: 'customer',
    Pembayaran: 'method',
    'No. Resi': 'tracking',
    Status: 'status',
    'Total Harga': 'total',
  },
  cases: (c) => [
    c.number(4, typed.lower),
    c.lookalike(310, typed.digits),
    c.number(598),
    c.name(140, typed.plainName),
    c.tracking(470, typed.groupedTracking),
    c.threeOrders([1, 220, 540]),
    c.oneDigitOff(80),
  ],
  tables: [
    ['count', 'status', 'Dibatalkan'],
    ['sum', 'method', 'QRIS'],
  ],
});
