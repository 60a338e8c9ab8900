import { quebec } from '../lib/markets.mjs';
import { framedList, scramble } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'prestashop-list',
  title: 'Commandes · Maison Érable',
  nav: 'Tableau de bord, Commandes, Catalogue, Clients',
  seed: 245,
  locale: quebec,
  count: 48,
  newest: 1630,
  id: (n) => scramble(n, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 9),
  columns: {
    Référence: 'id',
    Livraison: 'city',
    Client: 'customer',
    Total: 'total',
    Paiement: 'method',
    État: 'status',
    Date: 'date',
  },
  cases: (c) => [
    c.number(2),
    c.number(46, typed.lower),
    c.lookalike(21, typed.digits),
    c.number(38, typed.hashed),
    c.name(30, typed.plainName),
    c.threeOrders([5, 14, 42], typed.plainName),
    c.digitsOnly(9),
  ],
  tables: [
    ['count', 'status', 'Expédié'],
    ['sum', 'method', 'PayPal'],
  ],
});
