import { listPage } from '../../corpus/lib/cases.mjs';
import { list } from '../../corpus/lib/format.mjs';
import { ms } from '../lib/regions.mjs';

export default listPage({
  name: 'tiktok-cards',
  title: 'Urus Pesanan | Pusat Penjual TikTok Shop',
  seed: 731,
  locale: { ...ms, products: list('Tudung bawal, Baju kurung moden, Kain batik, Sejadah lipat, Kerongsang mutiara') },
  count: 29,
  newest: 304718265,
  id: (n) => `578214963${n}`,
  columns: {
    'ID Pesanan': 'id',
    Pembeli: 'customer',
    Status: 'status',
    Pembayaran: 'method',
    'No. penjejakan': 'tracking',
    Jumlah: 'total',
  },
  cases: (c) => [
    c.number(0),
    c.number(13, (row) => `#${row.id}`),
    c.number(28),
    c.name(8),
    c.tracking(22),
    c.threeOrders([3, 16, 25]),
    c.oneDigitOff(18),
  ],
  tables: [['count', 'status', 'Dihantar'], ['sum']],
});
