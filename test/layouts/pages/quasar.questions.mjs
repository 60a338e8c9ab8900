import { ar } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'quasar',
  title: 'إدارة الطلبات · دار العود',
  nav: 'لوحة التحكم, الطلبات, المرتجعات, التقارير',
  seed: 233,
  locale: ar,
  count: 76,
  newest: 9340,
  id: (n) => `SA-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.q-table__bottom button:nth-last-of-type(2)',
  columns: {
    الطلب: 'id',
    'تاريخ الطلب': 'date',
    'اسم العميل': 'customer',
    'البريد الإلكتروني': 'email',
    'طريقة الدفع': 'method',
    'حالة الطلب': 'status',
    المبلغ: 'total',
  },
  cases: (c) => [
    c.number(4, typed.spaced),
    c.lookalike(38, typed.digits),
    c.number(74, typed.arabicDigits),
    c.name(52),
    c.email(63),
    c.threeOrders([1, 27, 69]),
    c.digitsOnly(15),
  ],
  tables: [
    ['count', 'status', 'ملغي'],
    ['sum', 'method', 'مدى'],
  ],
});
