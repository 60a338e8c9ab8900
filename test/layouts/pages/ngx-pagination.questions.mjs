import { it } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'ngx-pagination',
  title: 'Elenco ordini · Cantina Valdorcia',
  nav: 'Cruscotto, Ordini, Catalogo, Clienti',
  seed: 729,
  locale: it,
  count: 136,
  newest: 4826,
  id: (n) => `${n}/2026`,
  loaded: 12,
  beyond: 'paged',
  next: '.pagination-next a',
  columns: {
    'N. ordine': 'id',
    Data: 'date',
    Cliente: 'customer',
    Pagamento: 'method',
    Tracking: 'tracking',
    Stato: 'status',
    Totale: 'total',
  },
  cases: (c) => [
    c.number(4),
    c.lookalike(71),
    c.number(134),
    c.name(33, typed.plainName),
    c.tracking(97, typed.groupedTracking),
    c.threeOrders([8, 52, 120]),
    c.number(19, typed.spaced),
  ],
  tables: [
    ['count', 'method', 'Bonifico'],
    ['sum', 'status', 'Spedito'],
  ],
});
