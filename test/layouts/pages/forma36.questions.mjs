import { nl } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'forma36',
  title: 'Bestellingen · Atelier Duinroos',
  nav: 'Start, Bestellingen, Producten, Klanten',
  seed: 740,
  locale: nl,
  count: 108,
  newest: 12759,
  id: (n) => `DR${n}`,
  loaded: 20,
  beyond: 'paged',
  next: '[aria-label="Volgende pagina"]',
  columns: {
    Bestelnummer: 'id',
    'Geplaatst op': 'date',
    Klant: 'customer',
    'E-mailadres': 'email',
    Betaalwijze: 'method',
    Status: 'status',
    Bedrag: 'total',
  },
  cases: (c) => [
    c.number(3, typed.digits),
    c.lookalike(55, typed.lower),
    c.number(106),
    c.name(30),
    c.email(78, typed.pastedEmail),
    c.threeOrders([9, 46, 95]),
    c.digitsOnly(66),
  ],
  tables: [
    ['count', 'status', 'Verzonden'],
    ['sum', 'method', 'iDEAL'],
  ],
});
