import { listPage } from '../../corpus/lib/cases.mjs';
import { ru } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'avito-cards',
  title: 'Заказы — Авито',
  seed: 612,
  locale: {
    ...ru,
    products: ['Настольная лампа', 'Рюкзак городской', 'Термос 1 л', 'Набор отвёрток', 'Плед шерстяной'],
  },
  count: 27,
  newest: 583920417,
  id: String,
  pairs: ['customer', 'total'],
  columns: {
    'Заказ №': 'id',
    Покупатель: 'customer',
    Статус: 'status',
    Итого: 'total',
  },
  cases: (c) => [
    c.number(1),
    c.number(14, typed.hashed),
    c.number(26),
    c.name(8, (row) => row.customer.toLowerCase()),
    c.name(21),
    c.threeOrders([4, 11, 24]),
    c.oneDigitOff(17),
  ],
  tables: [['count'], ['sum']],
});
