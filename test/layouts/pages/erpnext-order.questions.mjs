import { orderPage } from '../lib/specs.mjs';

const order = {
  id: 'SAL-ORD-2026-00418',
  customer: 'Meera Raghunathan',
  email: 'meera.raghunathan@example.com',
  tracking: '28461930572841',
  status: 'To Bill',
  total: '₹ 14,750.00',
  lines: [
    ['Brass Table Lamp', '2', '₹ 5,200.00', '₹ 10,400.00'],
    ['Jute Floor Runner', '3', '₹ 1,450.00', '₹ 4,350.00'],
  ],
  mentioned: 'SAL-ORD-2026-00377',
};

export default orderPage({
  name: 'erpnext-order',
  title: 'Meera Raghunathan - SAL-ORD-2026-00418',
  lang: 'en',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Order Type': 'Shopping Cart', 'Grand Total (INR)': order.total },
  absent: ['Manufacturing'],
  typed: {
    id: 'sal-ord-2026-00418',
    name: 'meera raghunathan',
    email: 'Meera.Raghunathan@example.com',
    tracking: '2846 1930 5728 41',
    oneDigitOff: 'SAL-ORD-2026-00419',
  },
});
