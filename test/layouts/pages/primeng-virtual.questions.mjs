import { quebec } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'primeng-virtual',
  title: 'Commandes clients · Boréal Plein Air',
  nav: 'Accueil, Commandes, Inventaire, Clients',
  seed: 732,
  locale: quebec,
  count: 1460,
  newest: 64281,
  id: (n) => `CMD${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    Commande: 'id',
    Date: 'date',
    Client: 'customer',
    Courriel: 'email',
    Paiement: 'method',
    État: 'status',
    Montant: 'total',
  },
  cases: (c) => [
    c.number(0, typed.lower),
    c.lookalike(733, typed.digits),
    c.number(1458),
    c.name(377, typed.plainName),
    c.email(1015),
    c.threeOrders([6, 590, 1294]),
    c.digitsOnly(152),
  ],
  tables: [
    ['count', 'status', 'Livré'],
    ['sum', 'method', 'Virement'],
  ],
});
