import { orderPage } from '../lib/specs.mjs';

const order = {
  id: 'S-ORD101482',
  customer: 'Mette Søndergaard',
  email: 'mette.soendergaard@example.com',
  tracking: '00370726201948573625',
  status: 'Frigivet',
  total: '8.110,00',
  lines: [
    ['ATHEN Skrivebord', '1896-S', '4.290,00', '1', '4.290,00'],
    ['PARIS Gæstestol, sort', '1900-S', '1.099,00', '2', '2.198,00'],
  ],
  mentioned: 'S-ORD101317',
};

export default orderPage({
  name: 'business-central-order',
  title: 'Salgsordre - Business Central',
  lang: 'da',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Status: order.status, 'I alt inkl. moms (DKK)': order.total },
  absent: ['Likviditetsstyring'],
  typed: {
    id: 's-ord 101482',
    name: 'mette søndergaard',
    email: 'Mette.Soendergaard@example.com',
    tracking: '0037 0726 2019 4857 3625',
    oneDigitOff: 'S-ORD101483',
  },
});
