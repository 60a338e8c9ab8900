import { tr } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vuetify',
  title: 'Siparişler · Anadolu Sepeti',
  nav: 'Özet, Siparişler, İadeler, Müşteriler',
  seed: 223,
  locale: tr,
  count: 93,
  newest: 16420,
  id: (n) => `SİP-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.v-pagination__next button',
  columns: {
    'Sipariş No': 'id',
    Tarih: 'date',
    Müşteri: 'customer',
    İl: 'city',
    Ödeme: 'method',
    Durum: 'status',
    'Kargo Takip No': 'tracking',
    Tutar: 'total',
  },
  cases: (c) => [
    c.number(3),
    c.lookalike(47, typed.digits),
    c.number(91, (row) => `sip-${row.number}`),
    c.name(62, typed.plainName),
    c.tracking(25),
    c.threeOrders([7, 36, 80]),
    c.oneDigitOff(54),
  ],
  tables: [
    ['count', 'status', 'İptal edildi'],
    ['sum', 'status', 'Teslim edildi'],
  ],
});
