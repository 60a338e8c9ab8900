import { listPage } from '../../corpus/lib/cases.mjs';
import { tr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'trendyol-orders',
  title: 'Kargo Aşamasındaki Siparişler | Satıcı Paneli',
  seed: 425,
  locale: {
    ...tr,
    products: ['Pamuklu peştemal', 'Bakır cezve', 'Çini kase', 'Keten masa örtüsü', 'Zeytinyağı sabunu'],
  },
  statuses: ['Yeni', 'İşleme Alındı', 'Taşıma Durumunda', 'Teslim Edildi', 'İptal'],
  count: 42,
  newest: 10482937615,
  id: (n) => `#${n}`,
  columns: {
    'Sipariş Bilgileri': 'id',
    Alıcı: 'customer',
    Kargo: 'tracking',
    Fatura: 'total',
    Durum: 'status',
  },
  pairs: ['customer', 'status'],
  cases: (c) => [
    c.number(2, typed.digits),
    c.number(21),
    c.number(41, typed.digits),
    c.name(11, typed.plainName),
    c.tracking(32),
    c.threeOrders([5, 16, 37], (row) => row.customer.toLocaleUpperCase('tr')),
    c.oneDigitOff(26),
  ],
  tables: [
    ['count', 'status', 'Taşıma Durumunda'],
    ['sum', 'status', 'Teslim Edildi'],
  ],
});
