import { pad } from '../../corpus/lib/format.mjs';
import { taiwan } from '../lib/markets.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'naive-virtual',
  title: '訂單管理 · 山嵐茶行',
  nav: '總覽, 訂單, 商品, 會員',
  seed: 738,
  locale: taiwan,
  count: 1130,
  newest: 45718,
  id: (n) => `TW${pad(n, 7)}`,
  loaded: 12,
  beyond: 'scroll',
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
    c.number(0, typed.lower),
    c.lookalike(566),
    c.number(1128),
    c.name(290),
    c.tracking(812),
    c.threeOrders([6, 431, 1003]),
    c.oneDigitOff(117),
  ],
  tables: [
    ['count', 'status', '備貨中'],
    ['sum', 'method', 'LINE Pay'],
  ],
});
