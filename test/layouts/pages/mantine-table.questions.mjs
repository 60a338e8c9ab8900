import { pl } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'mantine-table',
  title: 'Zamówienia · Dobry Dom',
  nav: 'Pulpit, Zamówienia, Zwroty, Produkty',
  seed: 215,
  locale: pl,
  count: 64,
  newest: 1390,
  id: (n) => `ZAM/${n}/2026`,
  pairs: ['date', 'status', 'total'],
  columns: {
    Numer: 'id',
    'Data złożenia': 'date',
    Klient: 'customer',
    'E-mail': 'email',
    Płatność: 'method',
    Status: 'status',
    Wartość: 'total',
  },
  cases: (c) => [
    c.number(1),
    c.lookalike(22, typed.digits),
    c.number(60, typed.lower),
    c.name(35, typed.plainName),
    c.email(48),
    c.threeOrders([8, 28, 55]),
    c.digitsOnly(12),
  ],
  tables: [['count', 'status', 'Wysłane'], ['sum']],
});
