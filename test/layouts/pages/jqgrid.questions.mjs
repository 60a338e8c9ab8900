import { listPage } from '../../corpus/lib/cases.mjs';
import { tr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'jqgrid',
  title: 'Sipariş Listesi - Yönetim Paneli',
  seed: 303,
  locale: tr,
  count: 173,
  newest: 87410,
  id: (n) => `SP-${n}`,
  loaded: 20,
  beyond: 'paged',
  next: 'td[id^="next_"]',
  columns: {
    'Sipariş No': 'id',
    Tarih: 'date',
    'Ad Soyad': 'customer',
    İl: 'city',
    'Ödeme Tipi': 'method',
    'Kargo Takip No': 'tracking',
    Durum: 'status',
    Tutar: 'total',
  },
  cases: (c) => [
    c.number(13, typed.joined),
    c.lookalike(88, typed.digits),
    c.number(171, typed.spaced),
    c.name(52, typed.plainName),
    c.tracking(127),
    c.threeOrders([4, 69, 150], (row) => row.customer.toLocaleUpperCase('tr')),
    c.digitsOnly(33),
  ],
  tables: [
    ['count', 'method', 'Kapıda ödeme'],
    ['sum', 'status', 'Teslim edildi'],
  ],
});
