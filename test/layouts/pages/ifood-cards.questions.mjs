import { listPage } from '../../corpus/lib/cases.mjs';
import { pt } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ifood-cards',
  title: 'Gestor de Pedidos',
  seed: 516,
  locale: {
    ...pt,
    products: ['Moqueca de peixe', 'Baião de dois', 'Pastel de queijo', 'Suco de caju', 'Pudim de leite'],
    methods: ['Pix', 'Crédito', 'Vale-refeição'],
  },
  count: 26,
  newest: 8452,
  id: (n) => `#${n}`,
  statuses: ['Aguardando aceite', 'Em preparo', 'Saiu para entrega', 'Concluído', 'Cancelado'],
  pairs: ['method', 'total'],
  columns: {
    Pedido: 'id',
    Cliente: 'customer',
    Situação: 'status',
    Pagamento: 'method',
    Total: 'total',
  },
  cases: (c) => [
    c.number(0, typed.digits),
    c.lookalike(14, typed.digits),
    c.number(25),
    c.name(7, typed.plainName),
    c.number(20),
    c.threeOrders([3, 9, 23], typed.plainName),
    c.oneDigitOff(17),
  ],
  tables: [['count', 'method', 'Pix'], ['sum']],
});
