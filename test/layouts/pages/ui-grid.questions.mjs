import { listPage } from '../../corpus/lib/cases.mjs';
import { it } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'ui-grid',
  title: 'Ordini clienti – Gestionale Ferri',
  seed: 512,
  locale: it,
  count: 1250,
  newest: 18934,
  id: (n) => `OC/${n}`,
  loaded: 20,
  beyond: 'scroll',
  columns: {
    'N. ordine': 'id',
    Data: 'date',
    Cliente: 'customer',
    Email: 'email',
    Pagamento: 'method',
    Stato: 'status',
    Importo: 'total',
  },
  cases: (c) => [
    c.number(9, typed.spaced),
    c.lookalike(633, typed.digits),
    c.number(1247),
    c.name(310, typed.plainName),
    c.email(944, typed.pastedEmail),
    c.threeOrders([4, 505, 1120]),
    c.digitsOnly(170),
  ],
  tables: [
    ['count', 'status', 'Annullato'],
    ['sum', 'method', 'Bonifico'],
  ],
});
