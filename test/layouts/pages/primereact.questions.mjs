import { pt } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'primereact',
  title: 'Pedidos · Empório Ipê',
  nav: 'Início, Pedidos, Clientes, Relatórios',
  seed: 214,
  locale: pt,
  count: 134,
  newest: 20944,
  id: (n) => `#${n}`,
  loaded: 15,
  beyond: 'paged',
  next: '.p-paginator-next',
  columns: {
    Pedido: 'id',
    Data: 'date',
    Cliente: 'customer',
    'E-mail': 'email',
    Pagamento: 'method',
    Situação: 'status',
    Rastreio: 'tracking',
    Valor: 'total',
  },
  cases: (c) => [
    c.number(5),
    c.lookalike(71, typed.digits),
    c.name(100, typed.plainName),
    c.email(131),
    c.tracking(40, typed.groupedTracking),
    c.threeOrders([1, 58, 119], typed.plainName),
    c.digitsOnly(88),
  ],
  tables: [
    ['count', 'status', 'Entregue'],
    ['sum', 'method', 'Pix'],
  ],
});
