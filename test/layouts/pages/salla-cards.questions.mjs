import { listPage } from '../../corpus/lib/cases.mjs';
import { ar } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'salla-cards',
  title: 'الطلبات | لوحة التحكم',
  seed: 426,
  locale: ar,
  count: 35,
  newest: 184620573,
  id: (n) => `#${n}`,
  columns: {
    'رقم الطلب': 'id',
    العميل: 'customer',
    الحالة: 'status',
    الدفع: 'method',
    'رقم البوليصة': 'tracking',
    الإجمالي: 'total',
  },
  pairs: ['method', 'total'],
  cases: (c) => [
    c.number(1, typed.digits),
    c.number(17, typed.arabicDigits),
    c.number(34),
    c.name(9),
    c.tracking(26),
    c.threeOrders([4, 13, 30]),
    c.oneDigitOff(21),
  ],
  tables: [['count', 'method', 'مدى'], ['sum']],
});
