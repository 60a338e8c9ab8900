import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { taiwan } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'semi',
  title: '訂單管理 - 山嵐茶行',
  seed: 403,
  locale: taiwan,
  count: 124,
  newest: 6482,
  id: (n) => `TW2611${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.semi-page-next',
  columns: {
    訂單編號: 'id',
    訂購日期: 'date',
    訂購人: 'customer',
    付款方式: 'method',
    物流單號: 'tracking',
    訂單狀態: 'status',
    訂單金額: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(58),
    c.number(123, (row) => row.id.replace('TW', 'TW ')),
    c.name(33),
    c.tracking(91),
    c.threeOrders([1, 46, 110]),
    c.oneDigitOff(20),
  ],
  tables: [
    ['count', 'status', '已出貨'],
    ['sum', 'method', 'LINE Pay'],
  ],
});
