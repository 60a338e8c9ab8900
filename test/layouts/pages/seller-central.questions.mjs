import { pad } from '../../corpus/lib/format.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

const marketplaceId = (n) => `11${1 + (n % 4)}-${pad((n * 7919) % 1e7, 7)}-${pad((n * 104729) % 1e7, 7)}`;

export default framedList({
  name: 'seller-central',
  title: 'Manage Orders · Seller Hub',
  nav: 'Catalog, Inventory, Orders, Reports',
  seed: 235,
  locale: us,
  count: 50,
  newest: 83150,
  id: marketplaceId,
  statuses: ['Pending', 'Unshipped', 'Shipped', 'Delivered', 'Canceled'],
  columns: {
    'Order details': 'id',
    'Order date': 'date',
    'Buyer name': 'customer',
    'Tracking ID': 'tracking',
    'Order total': 'total',
    'Order status': 'status',
  },
  pairs: ['status', 'total'],
  cases: (c) => [
    c.number(1),
    c.number(23, typed.joined),
    c.number(49, (row) => `#${row.id}`),
    c.name(31, typed.plainName),
    c.tracking(40),
    c.threeOrders([5, 18, 45]),
    c.oneDigitOff(12),
  ],
  tables: [
    ['count', 'status', 'Unshipped'],
    ['sum', 'status', 'Shipped'],
  ],
});
