import { listPage } from '../../corpus/lib/cases.mjs';
import { tr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'hepsiburada-cards',
  title: 'Siparişler | Satıcı Paneli',
  seed: 706,
  locale: tr,
  count: 30,
  newest: 4471903825,
  id: String,
  columns: {
    'Sipariş no': 'id',
    Müşteri: 'customer',
    'Sipariş durumu': 'status',
    'Kargo takip no': 'tracking',
    'Toplam tutar': 'total',
  },
  cases: (c) => [
    c.number(2, typed.hashed),
    c.number(13),
    c.number(29),
    c.name(8, typed.plainName),
    c.tracking(23),
    c.threeOrders([4, 16, 27], typed.plainName),
    c.oneDigitOff(19),
  ],
  tables: [['count', 'status', 'Teslim edildi'], ['sum']],
});
