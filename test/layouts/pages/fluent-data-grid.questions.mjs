import { nb } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'fluent-data-grid',
  title: 'Salgsordrer · Fjellheim Sport',
  nav: 'Oversikt, Salgsordrer, Lager, Kunder',
  seed: 601,
  locale: nb,
  count: 1180,
  newest: 64820,
  id: (n) => `SO-${n}`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    'Ordrenr.': 'id',
    Ordredato: 'date',
    Kunde: 'customer',
    Betalingsmåte: 'method',
    Sporingsnummer: 'tracking',
    Status: 'status',
    Beløp: 'total',
  },
  cases: (c) => [
    c.number(4, typed.joined),
    c.lookalike(611, typed.digits),
    c.number(1178),
    c.name(295),
    c.tracking(904),
    c.threeOrders([8, 470, 1066]),
    c.oneDigitOff(152),
  ],
  tables: [
    ['count', 'method', 'Vipps'],
    ['sum', 'status', 'Sendt'],
  ],
});
