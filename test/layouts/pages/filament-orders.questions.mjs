import { listPage } from '../../corpus/lib/cases.mjs';
import { fa } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'filament-orders',
  title: 'سفارش‌ها - فروشگاه ترمه',
  seed: 295,
  locale: fa,
  count: 46,
  newest: 714620,
  id: (n) => `OR-${n}`,
  columns: {
    شماره: 'id',
    مشتری: 'customer',
    ایمیل: 'email',
    وضعیت: 'status',
    'روش پرداخت': 'method',
    'مبلغ کل': 'total',
    تاریخ: 'date',
  },
  cases: (c) => [
    c.number(1, typed.joined),
    c.lookalike(24, typed.digits),
    c.number(45, typed.hashed),
    c.name(12),
    c.email(35, typed.pastedEmail),
    c.threeOrders([4, 17, 41]),
    c.oneDigitOff(29),
  ],
  tables: [
    ['count', 'status', 'ارسال شده'],
    ['sum', 'method', 'درگاه بانکی'],
  ],
});
