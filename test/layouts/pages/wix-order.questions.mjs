import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#10463',
  customer: 'Siobhán Pennington',
  email: 'siobhan.pennington@example.com',
  tracking: 'TT482910375GB',
  status: 'Fulfilled',
  total: '£98.45',
  lines: [
    ['Fig and cedar candle', 'CN-204', '£24.00', '2', '£48.00'],
    ['Speckled stoneware vase', 'VS-031', '£45.50', '1', '£45.50'],
  ],
  mentioned: '10288',
};

export default orderPage({
  name: 'wix-order',
  title: 'Order #10463 | Dashboard',
  lang: 'en-GB',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Total: order.total, Shipping: '£4.95' },
  absent: ['Getting Paid'],
  typed: {
    id: '10463',
    name: 'siobhan pennington',
    email: 'Siobhan.Pennington@example.com',
    tracking: 'TT 4829 1037 5GB',
    oneDigitOff: '10464',
  },
});
