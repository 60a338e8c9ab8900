import { listPage } from '../../corpus/lib/cases.mjs';
import { sv } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '.euiDataGrid',
  ...listPage({
    name: 'eui-grid',
    title: 'Ordrar – Fjällboden',
    seed: 521,
    locale: sv,
    count: 870,
    newest: 73105,
    id: String,
    loaded: 18,
    beyond: 'scroll',
    columns: {
      Ordernummer: 'id',
      Orderdatum: 'date',
      Kund: 'customer',
      'E-post': 'email',
      Betalsätt: 'method',
      Status: 'status',
      Summa: 'total',
    },
    cases: (c) => [
      c.number(8, typed.hashed),
      c.lookalike(441),
      c.number(868),
      c.name(205, typed.plainName),
      c.email(655, typed.pastedEmail),
      c.threeOrders([3, 350, 790], typed.plainName),
      c.digitsOnly(112),
    ],
    tables: [
      ['count', 'method', 'Swish'],
      ['sum', 'status', 'Levererad'],
    ],
  }),
};
