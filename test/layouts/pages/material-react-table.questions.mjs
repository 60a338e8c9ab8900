import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'material-react-table',
  title: 'Orders | Hearthside Supply',
  seed: 502,
  locale: us,
  count: 1600,
  newest: 31877,
  id: (n) => `SO${pad(n, 7)}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    'Order No.': 'id',
    'Order Date': 'date',
    Customer: 'customer',
    Email: 'email',
    Channel: 'channel',
    Status: 'status',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(7),
    c.lookalike(810, typed.digits),
    c.number(1598, typed.lower),
    c.name(402, typed.plainName),
    c.email(1190, typed.pastedEmail),
    c.threeOrders([3, 640, 1444], typed.plainName),
    c.oneDigitOff(260),
  ],
  tables: [
    ['count', 'channel', 'Marketplace'],
    ['sum', 'status', 'Shipped'],
  ],
});
