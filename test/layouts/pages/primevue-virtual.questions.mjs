import { it } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'primevue-virtual',
  title: 'Ordini · Bottega Aurora',
  nav: 'Riepilogo, Ordini, Catalogo, Clienti',
  seed: 745,
  locale: it,
  count: 1310,
  newest: 30872,
  id: (n) => `ORD-${n}/26`,
  loaded: 11,
  beyond: 'scroll',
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
    c.number(1, typed.lower),
    c.lookalike(640),
    c.number(1308),
    c.name(322, typed.plainName),
    c.tracking(951),
    c.threeOrders([6, 488, 1170]),
    c.oneDigitOff(131),
  ],
  tables: [
    ['count', 'status', 'Spedito'],
    ['sum', 'method', 'Bonifico'],
  ],
});
