import { orderPage } from '../lib/specs.mjs';

const order = {
  id: 'SO-209471',
  customer: 'Siobhán McAllister',
  email: 'siobhan.mcallister@example.com',
  tracking: '774921063358',
  status: 'PENDING BILLING',
  total: '1,529.24',
  lines: [
    ['GRL-4100', 'Four-burner gas grill', '1', '1', '1,149.00', '1,149.00'],
    ['CVR-4100', 'Weatherproof grill cover', '1', '1', '89.00', '89.00'],
    ['TLS-0018', 'Stainless tool set', '2', '2', '57.50', '115.00'],
  ],
  mentioned: 'SO-208852',
};

export default orderPage({
  name: 'netsuite-order',
  title: 'Sales Order - Ember Outdoor Supply',
  lang: 'en-US',
  order,
  status: order.status,
  products: order.lines.map(([, description]) => description),
  pairs: { 'Sales Rep': 'Dana Whitcombe', Total: order.total },
  absent: ['Customization'],
  typed: {
    id: 'so209471',
    name: 'siobhan mcallister',
    email: 'Siobhan.McAllister@example.com',
    tracking: '7749 2106 3358',
    oneDigitOff: 'SO-209472',
  },
});
