import { listPage } from '../../corpus/lib/cases.mjs';
import { pt } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'loja-integrada-orders',
  title: 'Listar pedidos - Loja Integrada',
  seed: 756,
  pairs: ['status', 'total'],
  locale: pt,
  count: 50,
  newest: 5862,
  id: (n) => `#${n}`,
  columns: {
    Pedido: 'id',
    Data: 'date',
    Cliente: 'customer',
    Pagamento: 'method',
    Envio: 'tracking',
    Situação: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(0, typed.digits),
    c.lookalike(26),
    c.number(48),
    c.name(11, typed.plainName),
    c.tracking(37, typed.groupedTracking),
    c.threeOrders([4, 30, 44]),
    c.oneDigitOff(16),
  ],
  tables: [
    ['count', 'status', 'Entregue'],
    ['sum', 'method', 'Pix'],
  ],
});
