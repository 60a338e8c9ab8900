import { listPage } from '../../corpus/lib/cases.mjs';
import { iceland } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'listjs',
  title: 'Pantanir | Ullarbúðin',
  seed: 414,
  locale: iceland,
  count: 98,
  newest: 15283,
  id: (n) => `#${n}`,
  loaded: 12,
  beyond: 'paged',
  next: '.pagination .active + li a',
  columns: {
    Pöntun: 'id',
    Viðskiptavinur: 'customer',
    Netfang: 'email',
    Dagsetning: 'date',
    Greiðslumáti: 'method',
    Upphæð: 'total',
    Staða: 'status',
  },
  cases: (c) => [
    c.number(7, typed.digits),
    c.lookalike(50, typed.digits),
    c.number(97),
    c.name(29, typed.plainName),
    c.email(74),
    c.threeOrders([2, 40, 88]),
    c.digitsOnly(18),
  ],
  tables: [
    ['count', 'method', 'Netgíró'],
    ['sum', 'status', 'Afhent'],
  ],
});
