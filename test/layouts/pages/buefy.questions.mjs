import { listPage } from '../../corpus/lib/cases.mjs';
import { hr } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'buefy',
  title: 'Narudžbe – Lavanda Hvar',
  seed: 274,
  locale: hr,
  count: 94,
  newest: 1873,
  id: (n) => `${n}-WEB-1`,
  loaded: 10,
  beyond: 'paged',
  next: '.pagination-next',
  columns: {
    Broj: 'id',
    Kupac: 'customer',
    'E-pošta': 'email',
    Datum: 'date',
    Plaćanje: 'method',
    Status: 'status',
    Iznos: 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(52, typed.digits),
    c.number(93),
    c.name(26, typed.plainName),
    c.email(71),
    c.threeOrders([6, 39, 84], typed.plainName),
    c.oneDigitOff(17),
  ],
  tables: [
    ['count', 'status', 'Poslana'],
    ['sum', 'method', 'Pouzeće'],
  ],
});
