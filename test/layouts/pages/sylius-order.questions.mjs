import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '#000004127',
  customer: 'Małgorzata Żurawska',
  email: 'm.zurawska@example.com',
  tracking: '620184937561029384756102',
  status: 'Zrealizowane',
  total: '412,99 zł',
  lines: [
    ['Lniana koszula oversize', 'LEN-KOSZ-M', '149,00 zł', '2', '298,00 zł'],
    ['Pasek skórzany', 'PAS-SK-85', '99,00 zł', '1', '99,00 zł'],
  ],
  mentioned: '000003988',
};

export default orderPage({
  name: 'sylius-order',
  title: 'Zamówienie #000004127 | Sylius',
  lang: 'pl',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Kanał: 'Sklep PL' },
  absent: ['Opinie o produktach'],
  typed: {
    id: '4127',
    name: 'malgorzata zurawska',
    email: 'M.Zurawska@example.com',
    tracking: '6201 8493 7561 0293 8475 6102',
    oneDigitOff: '000004128',
  },
});
