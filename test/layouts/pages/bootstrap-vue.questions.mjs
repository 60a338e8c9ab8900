import { listPage } from '../../corpus/lib/cases.mjs';
import { pt } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'bootstrap-vue',
  title: 'Pedidos | Empório Caiçara',
  seed: 504,
  locale: pt,
  count: 119,
  newest: 90514,
  id: (n) => `#${n}`,
  loaded: 15,
  beyond: 'paged',
  next: 'button[aria-label="Go to next page"]',
  columns: {
    Pedido: 'id',
    Data: 'date',
    Cliente: 'customer',
    'E-mail': 'email',
    Pagamento: 'method',
    Situação: 'status',
    Valor: 'total',
  },
  cases: (c) => [
    c.number(11, typed.digits),
    c.lookalike(62),
    c.number(117),
    c.name(33, typed.plainName),
    c.email(88),
    c.threeOrders([2, 47, 101]),
    c.oneDigitOff(21),
  ],
  tables: [
    ['count', 'method', 'Pix'],
    ['sum', 'status', 'Entregue'],
  ],
});
