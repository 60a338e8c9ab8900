import { pad } from '../../corpus/lib/format.mjs';
import { pt } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'quasar-virtual',
  title: 'Pedidos de venda · Empório Jatobá',
  nav: 'Painel, Pedidos, Estoque, Financeiro',
  seed: 727,
  locale: pt,
  count: 890,
  newest: 21407,
  id: (n) => pad(n, 7),
  loaded: 14,
  beyond: 'scroll',
  columns: {
    Pedido: 'id',
    Emissão: 'date',
    Cliente: 'customer',
    'E-mail': 'email',
    Pagamento: 'method',
    Situação: 'status',
    Valor: 'total',
  },
  cases: (c) => [
    c.number(2, typed.digits),
    c.lookalike(431),
    c.number(887),
    c.name(218, typed.plainName),
    c.email(655, typed.pastedEmail),
    c.threeOrders([7, 362, 790]),
    c.digitsOnly(96),
  ],
  tables: [
    ['count', 'method', 'Boleto'],
    ['sum', 'status', 'Entregue'],
  ],
});
