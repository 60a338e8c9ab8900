import { listPage } from '../../corpus/lib/cases.mjs';
import { ru } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'cscart-orders',
  title: 'Заказы - Панель администратора',
  seed: 525,
  locale: ru,
  count: 45,
  newest: 6214,
  id: (n) => `#${n}`,
  pairs: ['status', 'total'],
  columns: {
    ID: 'id',
    Статус: 'status',
    Дата: 'date',
    Покупатель: 'customer',
    Телефон: 'phone',
    Итого: 'total',
  },
  cases: (c) => [
    c.number(3, typed.digits),
    c.lookalike(24, typed.digits),
    c.number(44),
    c.name(13, (row) => row.customer.toLowerCase()),
    c.number(33),
    c.threeOrders([6, 18, 39]),
    c.digitsOnly(28),
  ],
  tables: [
    ['count', 'status', 'Обработан'],
    ['sum', 'status', 'Выполнен'],
  ],
});
