import { pad } from '../../corpus/lib/format.mjs';
import { el } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-data-table',
  title: 'Παραγγελίες · Ελαιώνας',
  nav: 'Αρχική, Παραγγελίες, Προϊόντα, Πελάτες',
  seed: 254,
  locale: el,
  count: 97,
  newest: 3175,
  id: (n) => `ΠΑΡ-${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '#pagination-next-page',
  columns: {
    Κωδικός: 'id',
    Ημερομηνία: 'date',
    Πελάτης: 'customer',
    Πληρωμή: 'method',
    Voucher: 'tracking',
    Κατάσταση: 'status',
    Σύνολο: 'total',
  },
  cases: (c) => [
    c.number(5, typed.lower),
    c.lookalike(44, typed.digits),
    c.number(96),
    c.name(71, (row) => typed.plainName(row).toUpperCase()),
    c.tracking(58),
    c.threeOrders([3, 29, 84], typed.plainName),
    c.oneDigitOff(16),
  ],
  tables: [
    ['count', 'status', 'Απεστάλη'],
    ['sum', 'method', 'Αντικαταβολή'],
  ],
});
