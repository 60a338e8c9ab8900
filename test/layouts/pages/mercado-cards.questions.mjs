import { pad } from '../../corpus/lib/format.mjs';
import { argentina } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'mercado-cards',
  title: 'Ventas · Mates del Litoral',
  nav: 'Resumen, Publicaciones, Preguntas, Ventas, Métricas',
  seed: 266,
  locale: argentina,
  count: 32,
  newest: 7412650,
  id: (n) => `#200000${n}${pad((n * 37) % 1000, 3)}`,
  columns: {
    Venta: 'id',
    Comprador: 'customer',
    Estado: 'status',
    'Medio de pago': 'method',
    'Código de seguimiento': 'tracking',
    Total: 'total',
  },
  pairs: ['method', 'total'],
  cases: (c) => [
    c.number(1),
    c.number(17, (row) => row.id.slice(1)),
    c.number(31, (row) => row.id.replace('#', '# ')),
    c.name(9, typed.plainName),
    c.tracking(25),
    c.threeOrders([4, 13, 28], typed.plainName),
    c.oneDigitOff(20),
  ],
  tables: [['count', 'method', 'Rapipago'], ['sum']],
});
