import { listPage } from '../../corpus/lib/cases.mjs';
import { india } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'nopcommerce-orders',
  title: 'Orders / nopCommerce administration',
  seed: 611,
  locale: india,
  count: 50,
  newest: 6215,
  id: String,
  columns: {
    'Order #': 'id',
    'Order status': 'status',
    Customer: 'customer',
    Email: 'email',
    'Created on': 'date',
    'Order total': 'total',
  },
  cases: (c) => [
    c.number(3, typed.hashed),
    c.lookalike(27),
    c.number(49),
    c.name(13, typed.plainName),
    c.email(38),
    c.threeOrders([7, 20, 44]),
    c.digitsOnly(32),
  ],
  tables: [
    ['count', 'status', 'In transit'],
    ['sum', 'status', 'Delivered'],
  ],
});
