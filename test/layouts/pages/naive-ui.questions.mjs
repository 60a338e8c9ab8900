import { pad } from '../../corpus/lib/format.mjs';
import { taiwan } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'naive-ui',
  title: '訂單管理 · 山嵐茶行',
  nav: '總覽, 訂單, 商品, 會員',
  seed: 244,
  locale: taiwan,
  count: 104,
  newest: 3860,
  id: (n) => `TW2611${pad(n, 5)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.n-pagination > .n-pagination-item--button:nth-last-child(2)',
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
    c.number(1),
    c.number(47, typed.lower),
    c.number(103, (row) => `#${row.id}`),
    c.name(66),
    c.tracking(85, typed.groupedTracking),
    c.threeOrders([4, 33, 92]),
    c.oneDigitOff(20),
  ],
  tables: [
    ['count', 'status', '已出貨'],
    ['sum', 'method', '貨到付款'],
  ],
});
