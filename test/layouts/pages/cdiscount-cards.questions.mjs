import { listPage } from '../../corpus/lib/cases.mjs';
import { fr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'cdiscount-cards',
  title: 'Gérer mes commandes - Espace vendeur Cdiscount',
  seed: 743,
  locale: fr,
  count: 31,
  newest: 48215,
  id: (n) => `2611${n}KQ7`,
  columns: {
    Commande: 'id',
    Client: 'customer',
    Statut: 'status',
    'N° de suivi': 'tracking',
    'Montant total': 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.number(14),
    c.number(30),
    c.name(9, typed.plainName),
    c.tracking(24, typed.groupedTracking),
    c.threeOrders([4, 18, 27]),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'status', 'Expédiée'], ['sum']],
});
