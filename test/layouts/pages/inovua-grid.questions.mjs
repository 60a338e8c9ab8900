import { listPage } from '../../corpus/lib/cases.mjs';
import { morocco } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'inovua-grid',
  title: 'Commandes · Comptoir de l’Atlas',
  seed: 412,
  locale: morocco,
  count: 1150,
  newest: 31764,
  id: (n) => `BC${n}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    Référence: 'id',
    Date: 'date',
    Client: 'customer',
    Courriel: 'email',
    Règlement: 'method',
    État: 'status',
    'Montant TTC': 'total',
  },
  cases: (c) => [
    c.number(2, (row) => `bc ${row.number}`),
    c.lookalike(590, typed.digits),
    c.number(1147),
    c.name(310, typed.plainName),
    c.email(845, typed.pastedEmail),
    c.threeOrders([6, 470, 1020], typed.plainName),
    c.digitsOnly(180),
  ],
  tables: [
    ['count', 'status', 'Annulée'],
    ['sum', 'method', 'À la livraison'],
  ],
});
