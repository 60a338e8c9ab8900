import { gb } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'react-paginate',
  title: 'Orders · Harlow Stationery',
  nav: 'Overview, Orders, Products, Customers',
  seed: 754,
  locale: gb,
  count: 139,
  newest: 16482,
  id: (n) => `HS-${n}`,
  loaded: 12,
  beyond: 'paged',
  next: 'a[rel="next"][aria-disabled]',
  columns: {
    Reference: 'id',
    Date: 'date',
    Customer: 'customer',
    Email: 'email',
    Payment: 'method',
    Status: 'status',
    Amount: 'total',
  },
  cases: (c) => [
    c.number(3, typed.digits),
    c.lookalike(70, typed.lower),
    c.number(137),
    c.name(33),
    c.email(101, typed.pastedEmail),
    c.threeOrders([8, 54, 122]),
    c.digitsOnly(86),
  ],
  tables: [
    ['count', 'status', 'Delivered'],
    ['sum', 'method', 'PayPal'],
  ],
});
