import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#02318',
  customer: 'Theo Brännström',
  email: 'theo.brannstrom@example.com',
  tracking: '9405511206213847561930',
  status: 'Fulfilled',
  total: '$143.85',
  lines: [
    ['Speckled Dinner Plate', 'SQ4471920', '$34.00', '3', '$102.00'],
    ['Bud Vase', 'SQ8830157', '$24.00', '1', '$24.00'],
  ],
  mentioned: '02204',
};

export default orderPage({
  name: 'squarespace-order',
  title: 'Order #02318 — Kiln & Coast',
  lang: 'en',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Shipping method': 'USPS Priority Mail' },
  absent: ['Product Waitlists'],
  typed: {
    id: '2318',
    name: 'theo brannstrom',
    email: 'Theo.Brannstrom@example.com',
    tracking: '9405 5112 0621 3847 5619 30',
    oneDigitOff: '02319',
  },
});
