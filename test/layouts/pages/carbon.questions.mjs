import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { fr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'carbon',
  title: 'Commandes | Maison Verdier',
  seed: 294,
  locale: fr,
  count: 137,
  newest: 5728,
  id: (n) => `CDE-26-${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.cds--pagination__button--forward',
  columns: {
    Référence: 'id',
    'Passée le': 'date',
    Client: 'customer',
    Courriel: 'email',
    Règlement: 'method',
    État: 'status',
    'Total TTC': 'total',
  },
  cases: (c) => [
    c.number(8, typed.spaced),
    c.lookalike(72, typed.digits),
    c.number(136, typed.joined),
    c.name(39, typed.plainName),
    c.email(98),
    c.threeOrders([1, 55, 121], typed.email),
    c.oneDigitOff(25),
  ],
  tables: [
    ['count', 'method', 'Virement'],
    ['sum', 'status', 'Livrée'],
  ],
});
