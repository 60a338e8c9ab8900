import { listPage } from '../../corpus/lib/cases.mjs';
import { austria } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'fluent-list',
  title: 'Aufträge – Alpenwerk Vertrieb',
  seed: 281,
  locale: austria,
  count: 850,
  newest: 104380,
  id: (n) => `AB${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    Auftragsnr: 'id',
    Belegdatum: 'date',
    Kunde: 'customer',
    'E-Mail': 'email',
    Zahlungsart: 'method',
    Status: 'status',
    Bruttobetrag: 'total',
  },
  cases: (c) => [
    c.number(5, (row) => `ab ${row.number}`),
    c.lookalike(440, typed.digits),
    c.number(847),
    c.name(230, typed.plainName),
    c.email(655, typed.pastedEmail),
    c.threeOrders([9, 350, 770]),
    c.oneDigitOff(120),
  ],
  tables: [
    ['count', 'status', 'Storniert'],
    ['sum', 'method', 'EPS'],
  ],
});
