import { pad } from '../../corpus/lib/format.mjs';
import { tr } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'joy-ui',
  title: 'Siparişler · Bakırcı Han',
  nav: 'Özet, Siparişler, Ürünler, Müşteriler',
  seed: 622,
  locale: tr,
  count: 88,
  newest: 9563,
  id: (n) => `SIP${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: 'button:has-text("Sonraki")',
  pairs: ['status', 'method', 'total'],
  columns: {
    'Sipariş No': 'id',
    Tarih: 'date',
    Durum: 'status',
    Müşteri: 'customer',
    'E-posta': 'email',
    Ödeme: 'method',
    Tutar: 'total',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(45, typed.digits),
    c.number(86),
    c.name(26, typed.plainName),
    c.email(67, typed.pastedEmail),
    c.threeOrders([6, 35, 79], typed.plainName),
    c.oneDigitOff(15),
  ],
  tables: [
    ['count', 'status', 'Kargoya verildi'],
    ['sum', 'method', 'Havale'],
  ],
});
