import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { colombia } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'primeng',
  title: 'Pedidos - Café Altura',
  seed: 523,
  locale: colombia,
  count: 164,
  newest: 12947,
  id: (n) => `PV-${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.p-paginator-next',
  columns: {
    Pedido: 'id',
    Fecha: 'date',
    Cliente: 'customer',
    Ciudad: 'city',
    Guía: 'tracking',
    Estado: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(6, typed.spaced),
    c.lookalike(83, typed.digits),
    c.number(162, typed.lower),
    c.name(45, typed.plainName),
    c.tracking(123),
    c.threeOrders([1, 66, 149], typed.plainName),
    c.digitsOnly(28),
  ],
  tables: [
    ['count', 'city', 'Medellín'],
    ['sum', 'status', 'Entregado'],
  ],
});
