import { portugal } from '../lib/countries.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vue3-datatable',
  title: 'Encomendas · Casa do Azulejo',
  nav: 'Painel, Encomendas, Artigos, Clientes',
  seed: 716,
  locale: portugal,
  count: 168,
  newest: 7159,
  id: (n) => `ENC ${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.next-page',
  columns: {
    Encomenda: 'id',
    Data: 'date',
    Cliente: 'customer',
    Pagamento: 'method',
    'Código de envio': 'tracking',
    Estado: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(1, typed.joined),
    c.lookalike(77, typed.digits),
    c.number(166),
    c.name(38, typed.plainName),
    c.tracking(117),
    c.threeOrders([7, 68, 147], typed.plainName),
    c.oneDigitOff(28),
  ],
  tables: [
    ['count', 'method', 'MB WAY'],
    ['sum', 'status', 'Expedida'],
  ],
});
