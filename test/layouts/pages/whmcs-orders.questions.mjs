import { listPage } from '../../corpus/lib/cases.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'whmcs-orders',
  title: 'WHMCS - Manage Orders',
  seed: 730,
  locale: us,
  count: 50,
  newest: 6192,
  id: String,
  columns: {
    ID: 'id',
    Date: 'date',
    'Client Name': 'customer',
    'Payment Method': 'method',
    Total: 'total',
    Status: 'status',
  },
  cases: (c) => [
    c.number(0, typed.hashed),
    c.lookalike(24),
    c.number(48),
    c.name(11),
    c.number(37),
    c.threeOrders([6, 29, 44]),
    c.digitsOnly(15),
  ],
  tables: [
    ['count', 'status', 'Pending'],
    ['sum', 'method', 'PayPal'],
  ],
});
