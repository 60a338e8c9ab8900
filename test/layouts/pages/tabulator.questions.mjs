import { pad } from '../../corpus/lib/format.mjs';
import { fr } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'tabulator',
  title: 'Commandes · Maison Verdier',
  nav: 'Tableau de bord, Commandes, Clients, Catalogue',
  seed: 211,
  locale: fr,
  count: 1200,
  newest: 8420,
  id: (n) => `CMD-2026-${pad(n, 5)}`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    'N° de commande': 'id',
    Date: 'date',
    Client: 'customer',
    'E-mail': 'email',
    'Code postal': 'postcode',
    Statut: 'status',
    'N° de suivi': 'tracking',
    'Total TTC': 'total',
  },
  cases: (c) => [
    c.number(4),
    c.lookalike(640, typed.digits),
    c.number(1198, typed.spaced),
    c.name(333, typed.plainName),
    c.tracking(905, typed.groupedTracking),
    c.threeOrders([9, 480, 1100], typed.email),
    c.oneDigitOff(200),
  ],
  tables: [
    ['count', 'status', 'Expédiée'],
    ['sum', 'status', 'Annulée'],
  ],
});
