import { kazakhstan } from '../lib/regions.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'gravity-ui',
  title: 'Заказы · Дала Маркет',
  nav: 'Сводка, Заказы, Товары, Клиенты',
  seed: 621,
  locale: kazakhstan,
  count: 149,
  newest: 56204,
  id: (n) => `KZ-${n}`,
  loaded: 15,
  beyond: 'paged',
  next: '.g-pagination > button:last-of-type',
  columns: {
    Номер: 'id',
    Создан: 'date',
    Покупатель: 'customer',
    Почта: 'email',
    Оплата: 'method',
    Статус: 'status',
    Сумма: 'total',
  },
  cases: (c) => [
    c.number(8, typed.joined),
    c.lookalike(76, typed.digits),
    c.number(147),
    c.name(42),
    c.email(111),
    c.threeOrders([3, 60, 133], (row) => row.customer.toLowerCase()),
    c.digitsOnly(25),
  ],
  tables: [
    ['count', 'method', 'Рассрочка'],
    ['sum', 'status', 'Выдан'],
  ],
});
