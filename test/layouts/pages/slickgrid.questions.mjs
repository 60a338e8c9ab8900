import { pad } from '../../corpus/lib/format.mjs';
import { cs } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'slickgrid',
  title: 'Objednávky · Dílna Lípa',
  nav: 'Přehled, Objednávky, Produkty, Zákazníci',
  seed: 241,
  locale: cs,
  count: 1100,
  newest: 7420,
  id: (n) => `2026${pad(n, 6)}`,
  loaded: 24,
  beyond: 'scroll',
  columns: {
    Kód: 'id',
    Datum: 'date',
    Zákazník: 'customer',
    'E-mail': 'email',
    Stav: 'status',
    'Číslo zásilky': 'tracking',
    'Cena celkem': 'total',
  },
  cases: (c) => [
    c.number(5),
    c.number(1098, (row) => `#${row.id}`),
    c.email(640, typed.pastedEmail),
    c.name(310, typed.plainName),
    c.tracking(870, typed.groupedTracking),
    c.threeOrders([8, 450, 990], typed.plainName),
    c.oneDigitOff(200),
  ],
  tables: [
    ['count', 'status', 'Stornována'],
    ['sum', 'status', 'Doručeno'],
  ],
});
