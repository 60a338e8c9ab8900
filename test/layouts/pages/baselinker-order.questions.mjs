import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '48213906',
  customer: 'Małgorzata Żółtowska',
  email: 'malgorzata.zoltowska@example.com',
  tracking: '620999674310027518340961',
  status: 'Wysłane',
  total: '1 146.89 PLN',
  lines: [
    ['Lampa stojąca Łuk, mosiądz', '1180452', 'LS-220-M', '1', '899.00 PLN'],
    ['Abażur lniany 40 cm', '1180977', 'AB-040-L', '2', '115.45 PLN'],
  ],
  mentioned: '47920114',
};

export default orderPage({
  name: 'baselinker-order',
  title: 'Zamówienia - Panel sprzedawcy',
  lang: 'pl',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { 'Sposób wysyłki': 'Paczkomaty InPost', 'Sposób płatności': 'Przelewy24' },
  absent: ['Integracje'],
  typed: {
    id: '#48213906',
    name: 'malgorzata zoltowska',
    email: 'Malgorzata.Zoltowska@example.com',
    tracking: '6209 9967 4310 0275 1834 0961',
    oneDigitOff: '48213907',
  },
});
