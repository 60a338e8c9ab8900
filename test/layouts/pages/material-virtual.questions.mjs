import { swiss } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'material-virtual',
  title: 'Bestellübersicht · Velowerk Aarau',
  nav: 'Start, Bestellungen, Lager, Kunden',
  seed: 726,
  locale: swiss,
  count: 1240,
  newest: 38562,
  id: (n) => `B-${n}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    Bestellung: 'id',
    Datum: 'date',
    Kunde: 'customer',
    Zahlart: 'method',
    Sendung: 'tracking',
    Status: 'status',
    Betrag: 'total',
  },
  cases: (c) => [
    c.number(1, typed.joined),
    c.lookalike(612, typed.digits),
    c.number(1239),
    c.name(305, typed.plainName),
    c.tracking(871),
    c.threeOrders([5, 498, 1102]),
    c.oneDigitOff(144),
  ],
  tables: [
    ['count', 'status', 'In Bearbeitung'],
    ['sum', 'method', 'TWINT'],
  ],
});
