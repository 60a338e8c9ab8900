import { listPage } from '../../corpus/lib/cases.mjs';
import { india } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'flipkart-cards',
  title: 'My Orders | Seller Hub',
  seed: 526,
  locale: {
    ...india,
    products: [
      'Cotton kurta, indigo',
      'Steel tiffin, 3 tier',
      'Brass diya set',
      'Jute door mat',
      'Block print bedsheet',
    ],
  },
  count: 29,
  newest: 4338172905641,
  id: (n) => `OD${n}00100`,
  pairs: ['customer', 'method', 'total'],
  columns: {
    'Order ID': 'id',
    Buyer: 'customer',
    Status: 'status',
    Payment: 'method',
    'Tracking ID': 'tracking',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(1),
    c.number(14, typed.lower),
    c.number(28),
    c.name(7, typed.plainName),
    c.tracking(21),
    c.threeOrders([4, 11, 25]),
    c.oneDigitOff(17),
  ],
  tables: [['count', 'method', 'COD'], ['sum']],
});
