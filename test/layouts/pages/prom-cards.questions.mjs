import { listPage } from '../../corpus/lib/cases.mjs';
import { uk } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'prom-cards',
  title: 'Замовлення — Кабінет компанії',
  seed: 536,
  locale: uk,
  count: 32,
  newest: 371648205,
  id: String,
  pairs: ['method', 'total'],
  columns: {
    '№': 'id',
    Клієнт: 'customer',
    Статус: 'status',
    Оплата: 'method',
    ТТН: 'tracking',
    Сума: 'total',
  },
  cases: (c) => [
    c.number(1, typed.hashed),
    c.number(16),
    c.number(31),
    c.name(9, (row) => row.customer.toLowerCase()),
    c.tracking(24, typed.groupedTracking),
    c.threeOrders([4, 13, 28]),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'method', 'Післяплата'], ['sum']],
});
