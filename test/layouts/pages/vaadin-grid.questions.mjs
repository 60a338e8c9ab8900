import { nl } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'vaadin-grid',
  title: 'Bestellingen · Fietswinkel Spaak',
  nav: 'Overzicht, Bestellingen, Retouren, Klanten',
  seed: 212,
  locale: nl,
  count: 600,
  newest: 31877,
  id: (n) => `B${n}`,
  loaded: 12,
  beyond: 'scroll',
  columns: {
    Bestelnummer: 'id',
    Datum: 'date',
    Klant: 'customer',
    'E-mailadres': 'email',
    Status: 'status',
    'Track & trace': 'tracking',
    Bedrag: 'total',
  },
  cases: (c) => [
    c.number(3, typed.lower),
    c.lookalike(310, typed.digits),
    c.email(590, typed.pastedEmail),
    c.name(150, typed.plainName),
    c.tracking(444),
    c.threeOrders([7, 222, 520]),
    c.digitsOnly(90),
  ],
  tables: [
    ['count', 'status', 'Bezorgd'],
    ['sum', 'status', 'Verzonden'],
  ],
});
