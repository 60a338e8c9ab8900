import { pad } from '../../corpus/lib/format.mjs';
import { es } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'bootstrap-table',
  title: 'Ventas · Casa Nopal',
  nav: 'Inicio, Ventas, Envíos, Clientes',
  seed: 234,
  locale: es,
  count: 148,
  newest: 12760,
  id: (n) => `PED-${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.page-next a',
  columns: {
    'No. de pedido': 'id',
    Fecha: 'date',
    Cliente: 'customer',
    'Forma de pago': 'method',
    Estatus: 'status',
    Guía: 'tracking',
    Total: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(83, typed.digits),
    c.number(146, typed.spaced),
    c.name(110, typed.plainName),
    c.tracking(45),
    c.threeOrders([2, 66, 133], typed.plainName),
    c.oneDigitOff(97),
  ],
  tables: [
    ['count', 'method', 'OXXO'],
    ['sum', 'status', 'Entregado'],
  ],
});
