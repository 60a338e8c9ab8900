import { listPage } from '../../corpus/lib/cases.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'walmart-orders',
  title: 'Orders | Seller Center',
  seed: 717,
  locale: us,
  count: 50,
  newest: 7739402816,
  id: (n) => `10893${n}`,
  columns: {
    'Purchase order #': 'id',
    'Order date': 'date',
    Customer: 'customer',
    'Order total': 'total',
    Status: 'status',
    Tracking: 'tracking',
  },
  cases: (c) => [
    c.number(3),
    c.number(30),
    c.number(49),
    c.name(12, typed.plainName),
    c.tracking(37, typed.groupedTracking),
    c.threeOrders([7, 20, 44], typed.plainName),
    c.oneDigitOff(8),
  ],
  tables: [
    ['count', 'status', 'Processing'],
    ['sum', 'status', 'Shipped'],
  ],
});
