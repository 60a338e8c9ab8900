import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#7316',
  customer: 'Siobhán Ní Bhraonáin',
  email: 'siobhan.nibhraonain@example.com',
  tracking: 'CE418820573IE',
  status: 'Shipped',
  total: '€ 212.95 EUR',
  lines: [
    ['Merino crew jumper', 'JUMPER-M-MOSS', 'M · Moss', '€ 129.00', '1x', '€ 129.00'],
    ['Donegal tweed cap', 'CAP-57-GREY', '57 · Grey', '€ 38.50', '2x', '€ 77.00'],
  ],
  mentioned: '#6984',
};

export default orderPage({
  name: 'medusa-order',
  title: 'Orders - Admin',
  lang: 'en-IE',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Shipping from': 'Galway warehouse', 'Order Total': order.total },
  absent: ['Price Lists'],
  typed: {
    id: '7316',
    name: 'siobhan ni bhraonain',
    email: 'Siobhan.NiBhraonain@example.com',
    tracking: 'ce 4188 2057 3 ie',
    oneDigitOff: '#7318',
  },
});
