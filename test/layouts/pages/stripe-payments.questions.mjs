import { us } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

const paymentId = (n) => `pi_3Q${(n * 7919).toString(36)}Lk${(n * 104729).toString(36).toUpperCase()}x${n % 97}`;

export default framedList({
  name: 'stripe-payments',
  title: 'Payments · Hearth Goods',
  nav: 'Home, Balances, Transactions, Customers',
  seed: 255,
  locale: us,
  count: 60,
  newest: 7265,
  id: paymentId,
  statuses: ['Incomplete', 'Uncaptured', 'Succeeded', 'Refunded', 'Failed'],
  columns: { Amount: 'total', Status: 'status', Description: 'id', Customer: 'email', Date: 'date' },
  values: ['id', 'email', 'status', 'total'],
  pairs: ['id', 'email', 'status'],
  cases: (c) => [
    c.number(0),
    c.number(27, typed.lower),
    c.number(59, (row) => ` ${row.id} `),
    c.email(13),
    c.email(44, typed.pastedEmail),
    c.threeOrders([4, 33, 52], typed.email),
    c.oneDigitOff(20),
  ],
  tables: [
    ['count', 'status', 'Refunded'],
    ['sum', 'status', 'Succeeded'],
  ],
});
