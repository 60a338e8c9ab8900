import { listPage } from '../../corpus/lib/cases.mjs';
import { fr } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'mirakl-cards',
  title: 'Commandes | Espace vendeur',
  seed: 606,
  locale: fr,
  count: 30,
  newest: 70418263,
  id: (n) => `${n}-A`,
  pairs: ['customer', 'total'],
  columns: {
    'Commande n°': 'id',
    Client: 'customer',
    État: 'status',
    'Mode de paiement': 'method',
    'N° de suivi': 'tracking',
    'Montant total': 'total',
  },
  cases: (c) => [
    c.number(2),
    c.number(17, typed.lower),
    c.number(29, typed.joined),
    c.name(10, typed.plainName),
    c.tracking(23, typed.groupedTracking),
    c.threeOrders([5, 14, 26], typed.plainName),
    c.oneDigitOff(19),
  ],
  tables: [['count', 'method', 'Carte bancaire'], ['sum']],
});
