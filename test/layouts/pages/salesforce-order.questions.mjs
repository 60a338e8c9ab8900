import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '00004817',
  customer: 'Renée Thibodeaux',
  email: 'renee.thibodeaux@example.com',
  tracking: '1Z84W2E70391847265',
  status: 'Activated',
  total: '$2,346.50',
  lines: [
    ['Standing Desk Frame', 'DSK-2200', '2.00', '$689.00', '$1,378.00'],
    ['Bamboo Desktop 60 in', 'TOP-0600', '2.00', '$329.00', '$658.00'],
    ['Dual Monitor Arm', 'ARM-0210', '3.00', '$103.50', '$310.50'],
  ],
  mentioned: '00004655',
};

export default orderPage({
  name: 'salesforce-order',
  title: `${order.id} | Order | Service Console`,
  lang: 'en-US',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Status: order.status, 'Order Amount': order.total },
  absent: ['Dashboards'],
  typed: {
    id: '4817',
    name: 'renee thibodeaux',
    email: 'Renee.Thibodeaux@example.com',
    tracking: '1z 84w 2e7 03 9184 7265',
    oneDigitOff: '00004818',
  },
});
