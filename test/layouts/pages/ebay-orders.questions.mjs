import { pad } from '../../corpus/lib/format.mjs';
import { australia } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

const ebayId = (n) => `${pad((n % 27) + 1)}-${n}-${pad((n * 7919) % 100000, 5)}`;

export default framedList({
  name: 'ebay-orders',
  title: 'Manage all orders · Seller Hub',
  nav: 'Overview, Orders, Listings, Marketing, Performance, Payments',
  seed: 265,
  locale: australia,
  count: 50,
  newest: 13874,
  id: ebayId,
  columns: {
    Order: 'id',
    Buyer: 'customer',
    Status: 'status',
    Total: 'total',
    'Date sold': 'date',
    Tracking: 'tracking',
  },
  pairs: ['status', 'total', 'date'],
  cases: (c) => [
    c.number(0),
    c.number(24, typed.joined),
    c.number(49, typed.spaced),
    c.name(12, typed.plainName),
    c.tracking(37),
    c.threeOrders([3, 19, 43]),
    c.oneDigitOff(30),
  ],
  tables: [
    ['count', 'status', 'Awaiting postage'],
    ['sum', 'status', 'Delivered'],
  ],
});
