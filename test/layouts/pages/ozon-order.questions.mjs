import { orderPage } from '../lib/specs.mjs';

const order = {
  id: '58213907-0142-1',
  customer: 'Алёна Воронцова',
  email: 'alena.vorontsova@example.com',
  tracking: '10482736519',
  status: 'Доставляется',
  total: '4 370 ₽',
  lines: [
    ['Чайник заварочный, 900 мл', 'CH-900', '1', '1 890 ₽'],
    ['Набор пиал, 4 шт.', 'PL-4', '2', '2 480 ₽'],
  ],
  mentioned: '58213907-0118-1',
};

export default orderPage({
  name: 'ozon-order',
  title: 'Отправление 58213907-0142-1 | Ozon Seller',
  lang: 'ru',
  order,
  status: order.status,
  products: order.lines.map(([name]) => name),
  pairs: { Склад: 'Подольск', 'Служба доставки': 'СДЭК' },
  absent: ['Аналитика'],
  typed: {
    id: '58213907 0142 1',
    name: 'алёна воронцова',
    email: 'Alena.Vorontsova@example.com',
    tracking: '104 8273 6519',
    oneDigitOff: '58213907-0143-1',
  },
});
