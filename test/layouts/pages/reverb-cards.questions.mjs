import { listPage } from '../../corpus/lib/cases.mjs';
import { us } from '../../corpus/lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'reverb-cards',
  title: 'Orders | Reverb',
  seed: 750,
  locale: us,
  count: 28,
  newest: 23918476,
  id: (n) => `#${n}`,
  pairs: ['customer', 'total'],
  columns: {
    Order: 'id',
    Buyer: 'customer',
    Status: 'status',
    Tracking: 'tracking',
    'Order total': 'total',
  },
  cases: (c) => [
    c.number(1, typed.digits),
    c.number(13),
    c.number(27),
    c.name(8),
    c.tracking(22, typed.groupedTracking),
    c.threeOrders([4, 16, 25]),
    c.oneDigitOff(19),
  ],
  tables: [['count'], ['sum']],
});
