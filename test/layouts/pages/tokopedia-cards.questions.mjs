import { listPage } from '../../corpus/lib/cases.mjs';
import { indonesia } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'tokopedia-cards',
  title: 'Daftar Pesanan | Seller',
  seed: 406,
  locale: {
    ...indonesia,
    phone: (rng) => `0812555${rng.digits(5)}`,
    products: ['Kopi Gayo 250 g', 'Teko leher angsa', 'Saringan V60', 'Gula aren cair', 'Cangkir keramik'],
    cities: ['Bandung', 'Surabaya', 'Jakarta Selatan', 'Medan', 'Denpasar'],
  },
  count: 30,
  newest: 3902418273,
  id: (n) => `INV/202611/MPL/${n}`,
  columns: {
    Invoice: 'id',
    Pembeli: 'customer',
    Status: 'status',
    Pembayaran: 'method',
    'Nomor Resi': 'tracking',
    'Total Penjualan': 'total',
  },
  pairs: ['method', 'total'],
  cases: (c) => [
    c.number(1),
    c.number(15, typed.lower),
    c.number(29, typed.digits),
    c.name(8, typed.plainName),
    c.tracking(22),
    c.threeOrders([4, 12, 26]),
    c.oneDigitOff(18),
  ],
  tables: [['count', 'method', 'COD'], ['sum']],
});
