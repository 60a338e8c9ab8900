import { listPage } from '../../corpus/lib/cases.mjs';
import { pt } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'bling-orders',
  title: 'Pedidos de venda - Bling',
  seed: 617,
  locale: pt,
  count: 62,
  newest: 14873,
  id: String,
  columns: {
    Número: 'id',
    Data: 'date',
    Cliente: 'customer',
    Rastreamento: 'tracking',
    Total: 'total',
    Situação: 'status',
  },
  cases: (c) => [
    c.number(2),
    c.lookalike(31, typed.hashed),
    c.number(60),
    c.name(17, typed.plainName),
    c.tracking(46, typed.groupedTracking),
    c.threeOrders([8, 38, 54], typed.plainName),
    c.digitsOnly(23),
  ],
  tables: [
    ['count', 'status', 'Em separação'],
    ['sum', 'status', 'Entregue'],
  ],
});
