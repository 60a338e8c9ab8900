import { orderPage } from '../lib/specs.mjs';

const order = {
  id: 'WEB-20864',
  customer: 'Maëlle Vermeulen',
  email: 'maelle.vermeulen@example.com',
  tracking: '3SKABA482917365',
  status: 'Verzonden',
  total: '€ 163,45',
  lines: [
    ['Wollen plaid visgraat', 'PL-130', '1', '€ 89,50'],
    ['Linnen kussenhoes', 'KH-50', '2', '€ 67,00'],
  ],
  mentioned: 'WEB-19932',
};

export default orderPage({
  name: 'picqer-order',
  title: 'Order WEB-20864 - Picqer',
  lang: 'nl',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Verkoopkanaal: 'Webshop', Magazijn: 'Doesburg' },
  absent: ['Inkoop'],
  typed: {
    id: 'web20864',
    name: 'maelle vermeulen',
    email: 'Maelle.Vermeulen@example.com',
    tracking: '3ska ba48 2917 365',
    oneDigitOff: 'WEB-20865',
  },
});
