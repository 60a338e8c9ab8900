import { listPage } from '../../corpus/lib/cases.mjs';
import { uk } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'rozetka-cards',
  title: 'Замовлення | Кабінет продавця',
  seed: 724,
  locale: uk,
  count: 33,
  newest: 861472930,
  id: String,
  columns: {
    Замовлення: 'id',
    Покупець: 'customer',
    Статус: 'status',
    Оплата: 'method',
    ТТН: 'tracking',
    Сума: 'total',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.number(14),
    c.number(32),
    c.name(9),
    c.tracking(26),
    c.threeOrders([4, 17, 30]),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'status', 'Виконано'], ['sum']],
});
