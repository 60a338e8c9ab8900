import { gb } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-aria',
  title: 'Orders · Wren & Alder',
  nav: 'Dashboard, Orders, Stock, Customers',
  seed: 607,
  locale: gb,
  count: 1320,
  newest: 209554,
  id: (n) => `WA${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    'Order no.': 'id',
    Placed: 'date',
    Customer: 'customer',
    Email: 'email',
    Tracking: 'tracking',
    Status: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(5, typed.digits),
    c.number(688, typed.lower),
    c.email(1318),
    c.name(331, typed.plainName),
    c.tracking(1002, typed.groupedTracking),
    c.threeOrders([9, 512, 1190], typed.plainName),
    c.oneDigitOff(174),
  ],
  tables: [
    ['count', 'status', 'Processing'],
    ['sum', 'status', 'Shipped'],
  ],
});
