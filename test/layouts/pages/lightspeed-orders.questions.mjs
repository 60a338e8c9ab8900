import { listPage } from '../../corpus/lib/cases.mjs';
import { nl } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'lightspeed-orders',
  title: 'Bestellingen - De Fietsenmaker',
  seed: 605,
  locale: nl,
  count: 50,
  newest: 18342,
  id: (n) => `ORD${n}`,
  columns: {
    Bestelling: 'id',
    Klant: 'customer',
    Datum: 'date',
    Betaalmethode: 'method',
    Status: 'status',
    Totaal: 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(24, typed.digits),
    c.number(48),
    c.name(12, typed.plainName),
    c.number(35, typed.hashed),
    c.threeOrders([5, 29, 42], typed.plainName),
    c.digitsOnly(16),
  ],
  tables: [
    ['count', 'method', 'iDEAL'],
    ['sum', 'status', 'Verzonden'],
  ],
});
