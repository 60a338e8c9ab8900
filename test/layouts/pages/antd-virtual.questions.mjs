import { gb } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '#list',
  ...framedList({
    name: 'antd-virtual',
    title: 'Sales orders · Thistle & Loom',
    nav: 'Dashboard, Orders, Stock, Customers',
    seed: 701,
    locale: gb,
    count: 1380,
    newest: 64127,
    id: (n) => `TL${n}`,
    loaded: 11,
    beyond: 'scroll',
    columns: {
      'Order no.': 'id',
      Placed: 'date',
      Customer: 'customer',
      Email: 'email',
      Payment: 'method',
      Status: 'status',
      Amount: 'total',
    },
    cases: (c) => [
      c.number(1, typed.lower),
      c.lookalike(777, typed.digits),
      c.number(1379),
      c.name(390, typed.plainName),
      c.email(968, typed.pastedEmail),
      c.threeOrders([6, 565, 1214], typed.plainName),
      c.digitsOnly(363),
    ],
    tables: [
      ['count', 'status', 'Processing'],
      ['sum', 'method', 'PayPal'],
    ],
  }),
};
