import { listPage } from '../../corpus/lib/cases.mjs';
import { tr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ngx-datatable',
  title: 'Siparişler | Anadolu Sofrası',
  seed: 522,
  locale: tr,
  count: 1120,
  newest: 56208,
  id: (n) => `SP-${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'Sipariş No': 'id',
    Tarih: 'date',
    Müşteri: 'customer',
    Ödeme: 'method',
    'Kargo Takip No': 'tracking',
    Durum: 'status',
    Tutar: 'total',
  },
  cases: (c) => [
    c.number(4, typed.joined),
    c.lookalike(566, typed.digits),
    c.number(1118),
    c.name(277, typed.plainName),
    c.tracking(842),
    c.threeOrders([9, 452, 1003]),
    c.oneDigitOff(150),
  ],
  tables: [
    ['count', 'status', 'İptal edildi'],
    ['sum', 'method', 'Havale'],
  ],
});
