import { listPage } from '../../corpus/lib/cases.mjs';
import { tr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'n11-cards',
  title: 'Sipariş Yönetimi - n11 Satıcı Ofisi',
  seed: 757,
  locale: tr,
  count: 30,
  newest: 204871639528,
  id: String,
  columns: {
    'Sipariş No': 'id',
    Alıcı: 'customer',
    Durum: 'status',
    'Takip No': 'tracking',
    'Toplam Tutar': 'total',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.number(15),
    c.number(29),
    c.name(9, typed.plainName),
    c.tracking(23),
    c.threeOrders([4, 18, 26]),
    c.oneDigitOff(12),
  ],
  tables: [['count', 'status', 'Teslim edildi'], ['sum']],
});
