import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const order = {
  id: '000004127',
  date: 'Nov 9, 2026, 2:41:07 PM',
  status: 'Complete',
  customer: 'Renée Halvorsen',
  email: 'renee.halvorsen@example.com',
  address: ['4128 Juniper Lane', 'Madison, Wisconsin, 53703', 'United States', 'T: (608) 555-0177'],
  tracking: '774920316685',
  lines: [
    { name: 'Trail Running Jacket', sku: 'WJ-41270', price: '$89.00', quantity: 2, total: '$178.00' },
    { name: 'Insulated Bottle', sku: 'UG-0306', price: '$24.50', quantity: 1, total: '$24.50' },
  ],
  totals: {
    Subtotal: '$202.50',
    'Shipping & Handling': '$15.00',
    Tax: '$11.14',
    'Grand Total': '$228.64',
    'Total Refunded': '$0.00',
  },
  note: 'Customer called about her earlier order 000003988; exchange label sent.',
};
const found = (...values) => ({
  status: 'found',
  values: [order.id, order.customer, ...values],
  pairs: { 'Order Status': order.status, 'Grand Total': order.totals['Grand Total'] },
  absent: ['Pending Payment'],
});

export default detailPage({
  name: 'magento-order',
  title: '#000004127 / Orders / Operations / Sales / Admin',
  lang: 'en',
  data: order,
  cases: [
    ['000004127', 'plain', found(order.email)],
    ['#4127', 'as-typed', found(order.lines[0].name, order.lines[1].name)],
    ['Renee.Halvorsen@example.com', 'email', found(order.email)],
    ['renee halvorsen', 'name', found(order.tracking)],
    ['7749 2031 6685', 'tracking', found(order.tracking)],
    ['000003988', 'mention-only', NOT_FOUND],
    ['4128', 'digits-elsewhere', NOT_FOUND],
  ],
});
