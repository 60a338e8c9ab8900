import { pad } from '../../corpus/lib/format.mjs';
import { colombia } from '../lib/places.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'shoreline',
  title: 'Todos los pedidos · Tienda Guadua',
  nav: 'Inicio, Pedidos, Catálogo, Promociones',
  seed: 734,
  locale: colombia,
  count: 163,
  newest: 52890,
  id: (n) => `14726${pad(n, 8)}-01`,
  loaded: 25,
  beyond: 'paged',
  next: '[data-sl-pagination] button:last-of-type',
  columns: {
    Pedido: 'id',
    'Fecha de creación': 'date',
    Cliente: 'customer',
    'Medio de pago': 'method',
    Estado: 'status',
    'Valor total': 'total',
  },
  cases: (c) => [
    c.number(2),
    c.number(84, typed.spaced),
    c.number(161),
    c.name(46, typed.plainName),
    c.name(118),
    c.threeOrders([9, 67, 140]),
    c.number(31, typed.joined),
  ],
  tables: [
    ['count', 'status', 'Enviado'],
    ['sum', 'method', 'Nequi'],
  ],
});
