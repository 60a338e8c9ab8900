import { listPage } from '../../corpus/lib/cases.mjs';
import { fr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'react-admin',
  title: 'Commandes – Affiches & Cie',
  seed: 503,
  locale: fr,
  count: 138,
  newest: 7342,
  id: (n) => `CMD-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: 'button[aria-label="Aller à la prochaine page"]',
  columns: {
    Référence: 'id',
    Date: 'date',
    Client: 'customer',
    Ville: 'city',
    'N° de suivi': 'tracking',
    Statut: 'status',
    'Total TTC': 'total',
  },
  cases: (c) => [
    c.number(4, typed.joined),
    c.lookalike(67, typed.digits),
    c.number(136),
    c.name(38, typed.plainName),
    c.tracking(104),
    c.threeOrders([8, 52, 121], typed.plainName),
    c.digitsOnly(25),
  ],
  tables: [
    ['count', 'status', 'Annulée'],
    ['sum', 'status', 'Livrée'],
  ],
});
