import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#A7-30418',
  customer: 'Renée Caldwell',
  email: 'renee.caldwell@example.com',
  tracking: '9405511206213874650921',
  status: 'Completed',
  total: '$96.12',
  lines: [
    ['Soy candle, cedar', '8 oz', '2', '$44.00'],
    ['Brass wick trimmer', 'Regular', '1', '$36.00'],
  ],
  mentioned: 'A7-29775',
};

export default orderPage({
  name: 'square-order',
  title: 'Orders | Square Dashboard',
  lang: 'en',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Source: 'Square Online', Carrier: 'USPS' },
  absent: ['Banking'],
  typed: {
    id: 'a7 30418',
    name: 'renee caldwell',
    email: 'Renee.Caldwell@example.com',
    tracking: '9405 5112 0621 3874 6509 21',
    oneDigitOff: 'A7-30419',
  },
});
