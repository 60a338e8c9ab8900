import { listPage } from '../../corpus/lib/cases.mjs';
import { fr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'drupal-orders',
  title: 'Commandes | Maison Verveine',
  seed: 705,
  locale: fr,
  count: 50,
  newest: 5318,
  id: String,
  pairs: ['status', 'total'],
  columns: {
    Numéro: 'id',
    Date: 'date',
    Client: 'customer',
    Courriel: 'email',
    État: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(2, typed.hashed),
    c.lookalike(22),
    c.number(48),
    c.name(15, typed.plainName),
    c.email(34),
    c.threeOrders([6, 24, 44]),
    c.oneDigitOff(8),
  ],
  tables: [
    ['count', 'status', 'En préparation'],
    ['sum', 'status', 'Livrée'],
  ],
});
