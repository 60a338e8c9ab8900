import { listPage } from '../../corpus/lib/cases.mjs';
import { spain } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'dolibarr-orders',
  title: 'Pedidos de clientes',
  seed: 505,
  locale: spain,
  count: 47,
  newest: 1386,
  id: (n) => `CO2611-${n}`,
  statuses: ['Borrador', 'Validado', 'Envío en curso', 'Entregado', 'Anulado'],
  columns: {
    'Ref.': 'id',
    Tercero: 'customer',
    Población: 'city',
    'Fecha de pedido': 'date',
    'Base imponible': 'net',
    'Importe total': 'total',
    Estado: 'status',
  },
  cases: (c) => [
    c.number(1),
    c.number(19, typed.lower),
    c.lookalike(30),
    c.number(46, typed.spaced),
    c.name(12, typed.plainName),
    c.threeOrders([4, 23, 39], typed.plainName),
    c.oneDigitOff(35),
  ],
  tables: [
    ['count', 'status', 'Validado'],
    ['sum', 'status', 'Entregado'],
  ],
});
