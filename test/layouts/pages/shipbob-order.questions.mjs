import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '184620735',
  customer: 'Renée Castellanos',
  email: 'renee.castellanos@example.com',
  tracking: '9400111206213849572036',
  status: 'Completed',
  total: '$9.84',
  lines: [
    ['Daily Greens Powder', 'DG-30', '2'],
    ['Steel Shaker Bottle', 'SB-24', '1'],
  ],
  mentioned: '183907412',
};

export default orderPage({
  name: 'shipbob-order',
  title: 'Order 184620735 | ShipBob',
  lang: 'en',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Ship Option': 'Standard', 'Fulfillment Center': 'Cicero (IL)' },
  absent: ['Analytics'],
  typed: {
    id: '#184620735',
    name: 'renee castellanos',
    email: 'Renee.Castellanos@example.com',
    tracking: '9400 1112 0621 3849 5720 36',
    oneDigitOff: '184620736',
  },
});
