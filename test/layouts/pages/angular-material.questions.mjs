import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { belgium } from '../lib/places.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'angular-material',
  title: 'Bestellingen | Brouwhuis Leie',
  seed: 513,
  locale: belgium,
  count: 146,
  newest: 5629,
  id: (n) => `B${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.mat-mdc-paginator-navigation-next',
  columns: {
    Bestelnummer: 'id',
    'Besteld op': 'date',
    Klant: 'customer',
    Betaalwijze: 'method',
    Barcode: 'tracking',
    Status: 'status',
    Bedrag: 'total',
  },
  cases: (c) => [
    c.number(3, typed.lower),
    c.lookalike(74, typed.digits),
    c.number(144),
    c.name(41, typed.plainName),
    c.tracking(109, typed.groupedTracking),
    c.threeOrders([7, 58, 130]),
    c.digitsOnly(26),
  ],
  tables: [
    ['count', 'method', 'Bancontact'],
    ['sum', 'status', 'Bezorgd'],
  ],
});
