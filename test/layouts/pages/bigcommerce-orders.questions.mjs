import { listPage } from '../../corpus/lib/cases.mjs';
import { canada } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'bigcommerce-orders',
  title: 'View Orders - Maple & Pine',
  seed: 275,
  locale: canada,
  count: 50,
  newest: 2391,
  id: String,
  columns: { Date: 'date', 'Order ID': 'id', Customer: 'customer', Status: 'status', Total: 'total' },
  cases: (c) => [
    c.number(2, typed.hashed),
    c.lookalike(27),
    c.number(49, (row) => ` ${row.id} `),
    c.name(14, typed.plainName),
    c.name(38, (row) => row.customer.toUpperCase()),
    c.threeOrders([5, 20, 44]),
    c.digitsOnly(32),
  ],
  tables: [
    ['count', 'status', 'Awaiting Fulfillment'],
    ['sum', 'status', 'Completed'],
  ],
});
