import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { spain } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'arco',
  title: 'Pedidos · Aceites La Vega',
  seed: 304,
  locale: spain,
  count: 115,
  newest: 3406,
  id: (n) => `PV26/${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.arco-pagination-item-next',
  columns: {
    'N.º de pedido': 'id',
    Fecha: 'date',
    Cliente: 'customer',
    Correo: 'email',
    Pago: 'method',
    Estado: 'status',
    Importe: 'total',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(61, typed.digits),
    c.number(114, typed.spaced),
    c.name(36, typed.plainName),
    c.email(85, typed.pastedEmail),
    c.threeOrders([7, 47, 103], typed.plainName),
    c.oneDigitOff(18),
  ],
  tables: [
    ['count', 'status', 'Enviado'],
    ['sum', 'method', 'Bizum'],
  ],
});
