import { it } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'svar-grid',
  title: 'Ordini clienti · Torrefazione Aurora',
  nav: 'Riepilogo, Ordini, Magazzino, Clienti',
  seed: 602,
  locale: it,
  count: 860,
  newest: 5931,
  id: (n) => `${n}/W`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    'N. ordine': 'id',
    Data: 'date',
    Cliente: 'customer',
    Email: 'email',
    Pagamento: 'method',
    Stato: 'status',
    Totale: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(433),
    c.number(858),
    c.name(207, typed.plainName),
    c.email(655, typed.pastedEmail),
    c.threeOrders([3, 340, 771], typed.plainName),
    c.digitsOnly(118),
  ],
  tables: [
    ['count', 'status', 'Annullato'],
    ['sum', 'method', 'Bonifico'],
  ],
});
