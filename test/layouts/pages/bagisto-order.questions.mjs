import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#1862',
  customer: 'Niccolò Ferrà',
  email: 'niccolo.ferra@example.com',
  tracking: '049173628450',
  status: 'Completato',
  total: '131,90 €',
  lines: [
    ['Zaino in tela cerata', 'ZN-TC-22', '89,00 €', '1', '89,00 €'],
    ['Borraccia termica', 'BR-500', '18,00 €', '2', '36,00 €'],
  ],
  mentioned: '1790',
};

export default orderPage({
  name: 'bagisto-order',
  title: 'Ordine #1862',
  lang: 'it',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Canale: 'Negozio Italia' },
  absent: ['Marketing'],
  typed: {
    id: '1862',
    name: 'niccolo ferra',
    email: 'Niccolo.Ferra@example.com',
    tracking: '0491 7362 8450',
    oneDigitOff: '1863',
  },
});
