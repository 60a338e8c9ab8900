import { listPage } from '../../corpus/lib/cases.mjs';
import { kazakhstan } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'tdesign',
  title: 'Заказы — Кабинет продавца',
  seed: 283,
  locale: kazakhstan,
  count: 128,
  newest: 482930,
  id: (n) => `KZ${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.t-pagination__btn-next',
  columns: {
    '№ заказа': 'id',
    Создан: 'date',
    Покупатель: 'customer',
    Почта: 'email',
    Оплата: 'method',
    Статус: 'status',
    Сумма: 'total',
  },
  cases: (c) => [
    c.number(3, typed.hashed),
    c.lookalike(66, typed.digits),
    c.number(127, typed.lower),
    c.name(41, (row) => row.customer.toLowerCase().replaceAll('ё', 'е')),
    c.email(94),
    c.threeOrders([7, 53, 115]),
    c.digitsOnly(24),
  ],
  tables: [
    ['count', 'method', 'Рассрочка'],
    ['sum', 'status', 'Выдан'],
  ],
});
