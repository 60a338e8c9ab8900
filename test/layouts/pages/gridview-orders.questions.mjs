import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { chile } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'gridview-orders',
  title: 'Sistema de Ventas - Consulta de Pedidos',
  seed: 285,
  locale: chile,
  count: 70,
  newest: 45210,
  id: (n) => pad(n, 8),
  columns: {
    'N° Pedido': 'id',
    Fecha: 'date',
    Cliente: 'customer',
    Comuna: 'city',
    'Forma de Pago': 'method',
    'N° OT': 'tracking',
    Estado: 'status',
    Monto: 'total',
  },
  cases: (c) => [
    c.number(0),
    c.lookalike(36, typed.digits),
    c.number(69, typed.digits),
    c.name(17, typed.plainName),
    c.tracking(52),
    c.threeOrders([6, 28, 61], typed.plainName),
    c.digitsOnly(44),
  ],
  tables: [['count', 'status', 'DESPACHADO'], ['sum']],
});
