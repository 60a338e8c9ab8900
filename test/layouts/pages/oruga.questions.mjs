import { cs } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'oruga',
  title: 'Přijaté objednávky · Čajovna U Lípy',
  nav: 'Přehled, Objednávky, Sklad, Zákazníci',
  seed: 722,
  locale: cs,
  count: 141,
  newest: 33072,
  id: (n) => `OBJ${n}`,
  loaded: 12,
  beyond: 'paged',
  next: '[aria-label="Další strana"]',
  columns: {
    Číslo: 'id',
    Vytvořeno: 'date',
    Zákazník: 'customer',
    Platba: 'method',
    Zásilka: 'tracking',
    Stav: 'status',
    Celkem: 'total',
  },
  cases: (c) => [
    c.number(3, typed.lower),
    c.lookalike(80, typed.digits),
    c.number(139),
    c.name(41, typed.plainName),
    c.tracking(100),
    c.threeOrders([6, 57, 124]),
    c.oneDigitOff(23),
  ],
  tables: [
    ['count', 'method', 'Dobírka'],
    ['sum', 'status', 'Doručeno'],
  ],
});
