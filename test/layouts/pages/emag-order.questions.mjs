import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '418273645',
  customer: 'Ștefan Mureșan',
  email: 'stefan.muresan@example.com',
  tracking: '4EMGLN73920184',
  status: 'Finalizată',
  total: '389,97 Lei',
  lines: [
    ['Lampă de birou LED', 'LB-210', '1', '149,99 Lei'],
    ['Suport reglabil pentru laptop', 'SL-044', '2', '219,98 Lei'],
  ],
  mentioned: '409155302',
};

export default orderPage({
  name: 'emag-order',
  title: 'Comanda 418273645 - eMAG Marketplace',
  lang: 'ro',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Metodă de plată': 'Card online', Curier: 'Sameday' },
  absent: ['Financiar'],
  typed: {
    id: '#418273645',
    name: 'stefan muresan',
    email: 'Stefan.Muresan@example.com',
    tracking: '4emg ln73 9201 84',
    oneDigitOff: '418273646',
  },
});
