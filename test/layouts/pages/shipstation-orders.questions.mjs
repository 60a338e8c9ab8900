import { listPage } from '../../corpus/lib/cases.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'shipstation-orders',
  title: 'Orders | Shipping Desk',
  seed: 305,
  locale: us,
  statuses: ['Awaiting Payment', 'Awaiting Shipment', 'Shipped', 'Delivered', 'Cancelled'],
  count: 75,
  newest: 100872,
  id: String,
  columns: {
    'Order #': 'id',
    'Order Date': 'date',
    'Item Name': 'product',
    Recipient: 'customer',
    Status: 'status',
    'Order Total': 'total',
    'Tracking #': 'tracking',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.lookalike(40),
    c.number(74),
    c.name(21, typed.plainName),
    c.tracking(57, typed.groupedTracking),
    c.threeOrders([5, 30, 66], (row) => row.customer.toLowerCase()),
    c.digitsOnly(48),
  ],
  tables: [
    ['count', 'status', 'Awaiting Shipment'],
    ['sum', 'status', 'Shipped'],
  ],
});
