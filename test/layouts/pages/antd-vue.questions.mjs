import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { taiwan } from '../lib/markets.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'antd-vue',
  title: '訂單管理 - 山嵐茶行',
  seed: 533,
  locale: taiwan,
  count: 127,
  newest: 30756,
  id: (n) => `TW${pad(n, 8)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.ant-pagination-next',
  columns: {
    訂單編號: 'id',
    下單日期: 'date',
    訂購人: 'customer',
    付款方式: 'method',
    物流單號: 'tracking',
    訂單狀態: 'status',
    訂單金額: 'total',
  },
  cases: (c) => [
    c.number(4, typed.lower),
    c.lookalike(65, typed.digits),
    c.number(125),
    c.name(36),
    c.tracking(96),
    c.threeOrders([8, 51, 113]),
    c.oneDigitOff(23),
  ],
  tables: [
    ['count', 'status', '已出貨'],
    ['sum', 'method', 'LINE Pay'],
  ],
});
