import { colombia } from '../lib/places.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'semantic-ui',
  title: 'Pedidos · Tostadores del Huila',
  nav: 'Inicio, Pedidos, Productos, Clientes',
  seed: 704,
  locale: colombia,
  count: 113,
  newest: 27613,
  id: (n) => `PED-${n}`,
  loaded: 10,
  beyond: 'paged',
  next: 'a[type="nextItem"]',
  columns: {
    Pedido: 'id',
    Fecha: 'date',
    Cliente: 'customer',
    'Medio de pago': 'method',
    Guía: 'tracking',
    Estado: 'status',
    Valor: 'total',
  },
  cases: (c) => [
    c.number(2, typed.spaced),
    c.lookalike(62, typed.digits),
    c.number(112),
    c.name(31),
    c.tracking(86, typed.groupedTracking),
    c.threeOrders([7, 46, 99], typed.plainName),
    c.oneDigitOff(19),
  ],
  tables: [
    ['count', 'method', 'Nequi'],
    ['sum', 'status', 'Entregado'],
  ],
});
