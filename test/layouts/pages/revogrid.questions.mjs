import { pad } from '../../corpus/lib/format.mjs';
import { it } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'revogrid',
  title: 'Ordini · Bottega Olmo',
  nav: 'Riepilogo, Ordini, Resi, Clienti',
  seed: 231,
  locale: it,
  count: 1000,
  newest: 6480,
  id: (n) => `OV/2026/${pad(n, 5)}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    'N. ordine': 'id',
    Data: 'date',
    Cliente: 'customer',
    Email: 'email',
    Stato: 'status',
    Totale: 'total',
    Spedizione: 'tracking',
  },
  cases: (c) => [
    c.number(4, typed.lower),
    c.lookalike(520, typed.digits),
    c.email(996),
    c.name(290, typed.plainName),
    c.tracking(760),
    c.threeOrders([9, 400, 880]),
    c.oneDigitOff(150),
  ],
  tables: [
    ['count', 'status', 'Spedito'],
    ['sum', 'status', 'Consegnato'],
  ],
});
