import { listPage } from '../../corpus/lib/cases.mjs';
import { spain } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'backmarket-cards',
  title: 'Pedidos | Back Office',
  seed: 712,
  locale: spain,
  count: 32,
  newest: 58317264,
  id: String,
  pairs: ['customer', 'method', 'total'],
  columns: {
    'N.º de pedido': 'id',
    Cliente: 'customer',
    Estado: 'status',
    Pago: 'method',
    Seguimiento: 'tracking',
    Total: 'total',
  },
  cases: (c) => [
    c.number(0, typed.hashed),
    c.number(14),
    c.number(31),
    c.name(8),
    c.tracking(25, typed.groupedTracking),
    c.threeOrders([4, 17, 29], typed.plainName),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'method', 'Bizum'], ['sum']],
});
