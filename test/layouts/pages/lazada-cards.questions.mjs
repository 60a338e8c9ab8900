import { listPage } from '../../corpus/lib/cases.mjs';
import { philippines } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'lazada-cards',
  title: 'Order Management | Seller Center',
  seed: 506,
  locale: philippines,
  count: 31,
  newest: 874120963551204,
  id: String,
  pairs: ['method', 'total'],
  columns: {
    'Order Number': 'id',
    Buyer: 'customer',
    'Total Amount': 'total',
    Payment: 'method',
    'Tracking Number': 'tracking',
    Status: 'status',
  },
  cases: (c) => [
    c.number(0),
    c.number(15),
    c.number(30),
    c.name(8, typed.plainName),
    c.tracking(22),
    c.threeOrders([3, 12, 27], typed.plainName),
    c.oneDigitOff(18),
  ],
  tables: [['count', 'method', 'GCash'], ['sum']],
});
