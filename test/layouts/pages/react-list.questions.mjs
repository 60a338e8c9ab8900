import { india } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-list',
  title: 'All orders · Kaveri Handlooms',
  nav: 'Home, Orders, Shipments, Payouts',
  seed: 739,
  locale: india,
  count: 790,
  newest: 26143,
  id: (n) => `KH/26/${n}`,
  loaded: 11,
  beyond: 'scroll',
  columns: {
    'Order ID': 'id',
    'Order date': 'date',
    Buyer: 'customer',
    Payment: 'method',
    AWB: 'tracking',
    Status: 'status',
    'Order value': 'total',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(402, typed.digits),
    c.number(789),
    c.name(197),
    c.tracking(574),
    c.threeOrders([5, 318, 701]),
    c.oneDigitOff(93),
  ],
  tables: [
    ['count', 'method', 'COD'],
    ['sum', 'status', 'In transit'],
  ],
});
