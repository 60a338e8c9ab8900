import { listPage } from '../../corpus/lib/cases.mjs';
import { it } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'vue-virtual-scroller',
  title: 'Ordini | Bottega Aurora',
  seed: 282,
  locale: it,
  count: 1100,
  newest: 15620,
  id: (n) => `${n}/W`,
  loaded: 8,
  beyond: 'scroll',
  columns: {
    Ordine: 'id',
    Data: 'date',
    Cliente: 'customer',
    Pagamento: 'method',
    Spedizione: 'tracking',
    Stato: 'status',
    Importo: 'total',
  },
  // The customer's cell holds the town too.
  pairs: ['method', 'status', 'total'],
  cases: (c) => [
    c.number(1, typed.lower),
    c.lookalike(560, typed.digits),
    c.number(1098, typed.hashed),
    c.name(305, typed.plainName),
    c.tracking(840),
    c.threeOrders([4, 470, 980], typed.plainName),
    c.digitsOnly(160),
  ],
  tables: [
    ['count', 'method', 'Contrassegno'],
    ['sum', 'status', 'Spedito'],
  ],
});
