import { listPage } from '../../corpus/lib/cases.mjs';
import { lt } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'lit-virtualizer',
  title: 'Užsakymai – Gintaro krantas',
  seed: 292,
  locale: lt,
  count: 720,
  newest: 9340,
  id: (n) => `UŽS-${n}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    'Nr.': 'id',
    Data: 'date',
    Pirkėjas: 'customer',
    'El. paštas': 'email',
    Apmokėjimas: 'method',
    Būsena: 'status',
    Suma: 'total',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(370, typed.digits),
    c.number(718, (row) => typed.unaccented(row.id)),
    c.name(205, typed.plainName),
    c.email(540, typed.pastedEmail),
    c.threeOrders([6, 290, 660], typed.plainName),
    c.digitsOnly(110),
  ],
  tables: [
    ['count', 'method', 'Kortelė'],
    ['sum', 'status', 'Pristatytas'],
  ],
});
