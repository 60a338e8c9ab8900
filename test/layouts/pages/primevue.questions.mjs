import { hu } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'primevue',
  title: 'Rendelések · Pipacs Bolt',
  nav: 'Vezérlőpult, Rendelések, Termékek, Vásárlók',
  seed: 253,
  locale: hu,
  count: 126,
  newest: 4930,
  id: (n) => `${n}/2026`,
  loaded: 10,
  beyond: 'paged',
  next: '.p-paginator-next',
  columns: {
    Azonosító: 'id',
    Dátum: 'date',
    Vásárló: 'customer',
    'E-mail': 'email',
    'Fizetési mód': 'method',
    Állapot: 'status',
    Végösszeg: 'total',
  },
  cases: (c) => [
    c.number(2),
    c.lookalike(64, typed.digits),
    c.number(124, typed.spaced),
    c.name(37, typed.plainName),
    c.email(88, typed.pastedEmail),
    c.threeOrders([6, 51, 112], typed.plainName),
    c.digitsOnly(19),
  ],
  tables: [
    ['count', 'method', 'Utánvét'],
    ['sum', 'status', 'Teljesítve'],
  ],
});
