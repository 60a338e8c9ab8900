import { listPage } from '../../corpus/lib/cases.mjs';
import { sr } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '.porudzbine',
  ...listPage({
    name: 'rc-virtual-list',
    title: 'Поруџбине – Књижара Слово',
    seed: 422,
    locale: sr,
    count: 480,
    newest: 5846,
    id: (n) => `${n}/2026`,
    loaded: 10,
    beyond: 'scroll',
    columns: {
      Број: 'id',
      Датум: 'date',
      Купац: 'customer',
      Плаћање: 'method',
      Пошиљка: 'tracking',
      Статус: 'status',
      Износ: 'total',
    },
    cases: (c) => [
      c.number(3, (row) => row.id.replace('/', '-')),
      c.lookalike(245, typed.digits),
      c.number(478),
      c.name(130, (row) => row.customer.toLowerCase()),
      c.tracking(360),
      c.threeOrders([7, 190, 425]),
      c.digitsOnly(75),
    ],
    tables: [
      ['count', 'method', 'Поузећем'],
      ['sum', 'status', 'Испоручена'],
    ],
  }),
};
