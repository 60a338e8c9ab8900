import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#7254',
  customer: 'Renée Callaghan',
  email: 'renee.callaghan@example.com',
  tracking: '1Z6F820W0391847265',
  status: 'Fulfilled',
  total: '187.40',
  lines: [
    ['Monospace Tee', '328223581', '30.00', '3', '90.00'],
    ['Canvas Plimsolls', '918223584', '85.00', '1', '85.00'],
  ],
  mentioned: '6981',
};

export default orderPage({
  name: 'saleor-order',
  title: 'Order #7254 | Dashboard',
  lang: 'en',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Sales channel': 'Channel-USD' },
  absent: ['Translations'],
  typed: {
    id: '7254',
    name: 'renee callaghan',
    email: 'Renee.Callaghan@example.com',
    tracking: '1z 6f8 20w 03 9184 7265',
    oneDigitOff: '7255',
  },
});
