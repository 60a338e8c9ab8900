import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '48213',
  customer: 'Élodie Marchand',
  email: 'elodie.marchand@example.com',
  tracking: '6A21847390562',
  status: 'Expédiée',
  total: '96,40 €',
  lines: [
    ['Théière en fonte', 'THE-012', '1', '54,00 €'],
    ['Tasse en grès', 'TAS-204', '2', '42,40 €'],
  ],
  mentioned: '47906',
};

export default orderPage({
  name: 'wizishop-order',
  title: 'Commande n° 48213 - WiziShop',
  lang: 'fr',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Mode de paiement': 'Carte bancaire', 'Total TTC': order.total },
  absent: ['Statistiques'],
  typed: {
    id: '#48213',
    name: 'elodie marchand',
    email: 'Elodie.Marchand@example.com',
    tracking: '6a 2184 7390 562',
    oneDigitOff: '48214',
  },
});
