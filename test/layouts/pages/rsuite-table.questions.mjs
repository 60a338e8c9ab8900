import { listPage } from '../../corpus/lib/cases.mjs';
import { bg } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '.rs-table',
  ...listPage({
    name: 'rsuite-table',
    title: 'Поръчки | Розова долина',
    seed: 271,
    locale: bg,
    count: 640,
    newest: 36820,
    id: (n) => `RD-${n}`,
    loaded: 10,
    beyond: 'scroll',
    columns: {
      Поръчка: 'id',
      Дата: 'date',
      Клиент: 'customer',
      Град: 'city',
      Плащане: 'method',
      Товарителница: 'tracking',
      Статус: 'status',
      Сума: 'total',
    },
    cases: (c) => [
      c.number(3, typed.joined),
      c.lookalike(330, typed.digits),
      c.number(638),
      c.name(170, (row) => row.customer.toLowerCase()),
      c.tracking(505),
      c.threeOrders([6, 250, 590]),
      c.digitsOnly(88),
    ],
    tables: [
      ['count', 'method', 'Наложен платеж'],
      ['sum', 'status', 'Доставена'],
    ],
  }),
};
