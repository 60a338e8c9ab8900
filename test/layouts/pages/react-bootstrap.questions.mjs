import { pl } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-bootstrap',
  title: 'Zamówienia · Pracownia Glina',
  nav: 'Pulpit, Zamówienia, Produkty, Zwroty',
  seed: 710,
  locale: pl,
  count: 157,
  newest: 9264,
  id: (n) => `ZAM/${n}`,
  loaded: 12,
  beyond: 'paged',
  next: '.pagination li:nth-last-child(2) .page-link',
  columns: {
    Numer: 'id',
    Data: 'date',
    Klient: 'customer',
    'E-mail': 'email',
    Płatność: 'method',
    Status: 'status',
    Wartość: 'total',
  },
  cases: (c) => [
    c.number(2, typed.joined),
    c.lookalike(81, typed.digits),
    c.number(155),
    c.name(51, typed.plainName),
    c.email(107, typed.pastedEmail),
    c.threeOrders([6, 64, 138], typed.plainName),
    c.oneDigitOff(26),
  ],
  tables: [
    ['count', 'method', 'BLIK'],
    ['sum', 'status', 'Wysłane'],
  ],
});
