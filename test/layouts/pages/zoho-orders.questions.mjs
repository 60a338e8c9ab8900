import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { india } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'zoho-orders',
  title: 'Sales Orders | Inventory',
  seed: 405,
  locale: india,
  statuses: ['DRAFT', 'CONFIRMED', 'SHIPPED', 'CLOSED', 'VOID'],
  count: 66,
  newest: 2384,
  id: (n) => `SO-${pad(n, 5)}`,
  columns: {
    Date: 'date',
    'Sales Order#': 'id',
    'Customer Name': 'customer',
    Email: 'email',
    'Order Status': 'status',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(2, typed.joined),
    c.lookalike(34, typed.digits),
    c.number(65, typed.spaced),
    c.name(18, typed.plainName),
    c.email(50, typed.pastedEmail),
    c.threeOrders([6, 27, 59]),
    c.digitsOnly(41),
  ],
  tables: [
    ['count', 'status', 'CONFIRMED'],
    ['sum', 'status', 'CLOSED'],
  ],
});
