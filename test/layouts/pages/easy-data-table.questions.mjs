import { listPage } from '../../corpus/lib/cases.mjs';
import { portugal } from '../lib/countries.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'easy-data-table',
  title: 'Encomendas — Conservas do Sado',
  seed: 404,
  locale: portugal,
  count: 162,
  newest: 4871,
  id: (n) => `ENC 2026/${n}`,
  loaded: 25,
  beyond: 'paged',
  next: '.next-page__click-button',
  columns: {
    Encomenda: 'id',
    Data: 'date',
    Cliente: 'customer',
    Email: 'email',
    Pagamento: 'method',
    Objeto: 'tracking',
    Estado: 'status',
    Total: 'total',
  },
  cases: (c) => [
    c.number(11, typed.lower),
    c.lookalike(80, typed.digits),
    c.email(160),
    c.name(44, typed.plainName),
    c.tracking(119, typed.groupedTracking),
    c.threeOrders([3, 63, 141], typed.plainName),
    c.digitsOnly(30),
  ],
  tables: [
    ['count', 'method', 'MB WAY'],
    ['sum', 'status', 'Expedida'],
  ],
});
