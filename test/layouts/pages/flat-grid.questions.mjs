import { ar } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'flat-grid',
  title: 'الطلبات · متجر الطيب',
  nav: 'الرئيسية, الطلبات, المنتجات, العملاء',
  seed: 225,
  locale: ar,
  count: 55,
  newest: 27630,
  id: (n) => `#${n}`,
  columns: {
    'رقم الطلب': 'id',
    التاريخ: 'date',
    العميل: 'customer',
    المدينة: 'city',
    الحالة: 'status',
    'رقم الشحنة': 'tracking',
    الإجمالي: 'total',
  },
  cases: (c) => [
    c.number(2),
    c.lookalike(18, typed.digits),
    c.number(53, typed.arabicDigits),
    c.name(33),
    c.tracking(41),
    c.threeOrders([6, 25, 48]),
    c.digitsOnly(10),
  ],
  tables: [['count', 'status', 'تم الشحن'], ['sum']],
});
