import { listPage } from '../../corpus/lib/cases.mjs';
import { ca } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'grommet',
  title: 'Comandes · Forn del Pont',
  seed: 424,
  locale: ca,
  count: 109,
  newest: 2758,
  id: (n) => `C26-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: 'button[aria-label="Go to next page"]',
  columns: {
    Comanda: 'id',
    Data: 'date',
    Client: 'customer',
    'Adreça electrònica': 'email',
    Pagament: 'method',
    Estat: 'status',
    Import: 'total',
  },
  cases: (c) => [
    c.number(9, typed.spaced),
    c.lookalike(56, typed.digits),
    c.number(108, typed.joined),
    c.name(34, typed.plainName),
    c.email(81, typed.pastedEmail),
    c.threeOrders([1, 44, 97], typed.plainName),
    c.oneDigitOff(21),
  ],
  tables: [
    ['count', 'status', 'Anul·lada'],
    ['sum', 'method', 'Targeta'],
  ],
});
