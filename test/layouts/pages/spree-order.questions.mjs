import { detailPage } from '../../corpus/lib/cases.mjs';
import { NOT_FOUND } from '../lib/specs.mjs';

const order = {
  id: 'R738204915',
  customer: 'Алёна Соловьёва',
  email: 'a.solovyova@example.com',
  tracking: '80085412736904',
  shipment: 'H52917403186',
  summary: {
    Статус: 'Завершён',
    Подытог: '12 470,00 ₽',
    Доставка: '390,00 ₽',
    Итого: '12 860,00 ₽',
    Отправка: 'Отправлен',
    Оплата: 'Оплачен',
    'Дата оформления': '12 ноября 2026, 14:32',
  },
  lines: [
    ['Самовар электрический', 'SAM-0310', '8 990,00 ₽', '1', '8 990,00 ₽'],
    ['Подстаканник латунный', 'POD-0042', '1 160,00 ₽', '3', '3 480,00 ₽'],
  ],
  mentioned: 'R519066372',
};
const found = (...values) => ({
  status: 'found',
  values: [order.id, order.customer, ...values],
  pairs: { Оплата: order.summary.Оплата, Итого: order.summary.Итого },
  absent: ['Выйти'],
});

export default detailPage({
  name: 'spree-order',
  title: `${order.id} - Заказы - Администрирование`,
  lang: 'ru',
  data: order,
  cases: [
    [order.id, 'plain', found('Отправлен')],
    ['738204915', 'as-typed', found('Самовар электрический', 'Подстаканник латунный')],
    ['алена соловьева', 'name', found(order.email)],
    ['A.Solovyova@example.com', 'email', found(order.email)],
    ['800854 12 73690 4', 'tracking', found(order.tracking)],
    [order.mentioned, 'mention-only', NOT_FOUND],
    ['R738204916', 'one-digit-off', NOT_FOUND],
  ],
});
