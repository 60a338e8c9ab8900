import { listPage } from '../../corpus/lib/cases.mjs';
import { et } from '../lib/regions.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'w2ui',
  title: 'Tellimused - Põhjala Kaubamaja',
  seed: 301,
  locale: et,
  count: 1800,
  newest: 24870,
  id: (n) => `T${n}`,
  loaded: 20,
  beyond: 'scroll',
  columns: {
    Tellimus: 'id',
    Kuupäev: 'date',
    Klient: 'customer',
    'E-post': 'email',
    Makseviis: 'method',
    Pakikood: 'tracking',
    Olek: 'status',
    Summa: 'total',
  },
  cases: (c) => [
    c.number(9, typed.lower),
    c.lookalike(905, typed.digits),
    c.email(1796),
    c.name(480, typed.plainName),
    c.tracking(1340, typed.groupedTracking),
    c.threeOrders([3, 720, 1590], typed.plainName),
    c.digitsOnly(260),
  ],
  tables: [
    ['count', 'status', 'Tühistatud'],
    ['sum', 'method', 'Pangalink'],
  ],
});
