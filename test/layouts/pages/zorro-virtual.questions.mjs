import { es } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'zorro-virtual',
  title: 'Pedidos · Casa Nopal',
  nav: 'Inicio, Pedidos, Inventario, Clientes',
  seed: 752,
  locale: es,
  count: 1190,
  newest: 91536,
  id: (n) => `MX-${n}`,
  loaded: 9,
  beyond: 'scroll',
  columns: {
    Pedido: 'id',
    Fecha: 'date',
    Cliente: 'customer',
    'Forma de pago': 'method',
    Guía: 'tracking',
    Estado: 'status',
    Importe: 'total',
  },
  cases: (c) => [
    c.number(0, typed.joined),
    c.lookalike(602, typed.digits),
    c.number(1188),
    c.name(301, typed.plainName),
    c.tracking(866),
    c.threeOrders([6, 447, 1052]),
    c.oneDigitOff(122),
  ],
  tables: [
    ['count', 'status', 'Enviado'],
    ['sum', 'method', 'OXXO'],
  ],
});
