import { pad } from '../../corpus/lib/format.mjs';
import { newZealand } from '../lib/countries.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'lightning',
  title: 'Order Summaries · Kauri Outfitters',
  nav: 'Home, Cases, Order Summaries, Accounts',
  seed: 709,
  locale: newZealand,
  count: 122,
  newest: 20587,
  id: (n) => `OS-${pad(n, 7)}`,
  loaded: 15,
  beyond: 'paged',
  next: 'button:has-text("Next")',
  columns: {
    'Order Number': 'id',
    'Account Name': 'customer',
    'Ordered Date': 'date',
    'Payment Method': 'method',
    'Tracking Number': 'tracking',
    Status: 'status',
    'Grand Total': 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(54, typed.digits),
    c.number(120),
    c.name(27, typed.plainName),
    c.tracking(85, typed.groupedTracking),
    c.threeOrders([6, 50, 107], typed.plainName),
    c.digitsOnly(20),
  ],
  tables: [
    ['count', 'status', 'Picking'],
    ['sum', 'method', 'Afterpay'],
  ],
});
