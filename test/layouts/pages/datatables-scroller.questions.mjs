import { it } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'datatables-scroller',
  title: 'Ordini clienti · Bottega Salvi',
  nav: 'Cruscotto, Ordini, Magazzino, Fatture',
  seed: 708,
  locale: it,
  count: 2100,
  newest: 15932,
  id: (n) => `OC/${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    'N. ordine': 'id',
    Data: 'date',
    Cliente: 'customer',
    'E-mail': 'email',
    Pagamento: 'method',
    Stato: 'status',
    Importo: 'total',
  },
  cases: (c) => [
    c.number(3, typed.spaced),
    c.lookalike(991, typed.digits),
    c.number(2099),
    c.name(647, typed.plainName),
    c.email(1538),
    c.threeOrders([8, 861, 1848], typed.plainName),
    c.oneDigitOff(357),
  ],
  tables: [
    ['count', 'method', 'Contrassegno'],
    ['sum', 'status', 'Spedito'],
  ],
});
