import { pad } from '../../corpus/lib/format.mjs';
import { spain } from '../lib/regions.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'coreui',
  title: 'Pedidos · Aceites La Loma',
  nav: 'Inicio, Pedidos, Catálogo, Clientes',
  seed: 610,
  locale: spain,
  count: 142,
  newest: 7408,
  id: (n) => `PV26-${pad(n, 5)}`,
  loaded: 12,
  beyond: 'paged',
  next: '.pagination [aria-label="Siguiente"]',
  columns: {
    'Nº pedido': 'id',
    Fecha: 'date',
    Cliente: 'customer',
    Correo: 'email',
    'Forma de pago': 'method',
    Estado: 'status',
    Importe: 'total',
  },
  cases: (c) => [
    c.number(8, typed.joined),
    c.lookalike(69),
    c.number(140, typed.spaced),
    c.name(40, typed.plainName),
    c.email(103, typed.pastedEmail),
    c.threeOrders([4, 55, 127], typed.plainName),
    c.oneDigitOff(26),
  ],
  tables: [
    ['count', 'method', 'Bizum'],
    ['sum', 'status', 'Entregado'],
  ],
});
