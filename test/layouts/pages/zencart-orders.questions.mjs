import { listPage } from '../../corpus/lib/cases.mjs';
import { canada } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'zencart-orders',
  title: 'Admin Orders',
  seed: 623,
  locale: canada,
  count: 45,
  newest: 12908,
  id: String,
  columns: {
    ID: 'id',
    'Payment Shipping': 'method',
    Customers: 'customer',
    'Order Total': 'total',
    'Date Purchased': 'date',
    Status: 'status',
  },
  cases: (c) => [
    c.number(4),
    c.lookalike(22, typed.hashed),
    c.number(44),
    c.name(11, typed.plainName),
    c.name(34),
    c.threeOrders([7, 27, 39], typed.plainName),
    c.digitsOnly(15),
  ],
  tables: [
    ['count', 'status', 'Awaiting Fulfillment'],
    ['sum', 'status', 'Shipped'],
  ],
});
