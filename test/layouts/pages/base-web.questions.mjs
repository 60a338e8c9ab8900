import { es } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '#app',
  ...framedList({
    name: 'base-web',
    title: 'Pedidos · Cocina de Barro',
    nav: 'Inicio, Pedidos, Inventario, Reportes',
    seed: 613,
    locale: es,
    count: 1040,
    newest: 88315,
    id: (n) => `MX-${n}`,
    loaded: 16,
    beyond: 'scroll',
    columns: {
      Pedido: 'id',
      Fecha: 'date',
      Cliente: 'customer',
      Pago: 'method',
      Guía: 'tracking',
      Estado: 'status',
      Total: 'total',
    },
    cases: (c) => [
      c.number(7, typed.lower),
      c.lookalike(526, typed.digits),
      c.number(1038),
      c.name(263, typed.plainName),
      c.tracking(790, typed.groupedTracking),
      c.threeOrders([2, 415, 933], typed.plainName),
      c.digitsOnly(141),
    ],
    tables: [
      ['count', 'method', 'OXXO'],
      ['sum', 'status', 'Enviado'],
    ],
  }),
};
