import { pad } from '../../corpus/lib/format.mjs';
import { zh } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'opentiny',
  title: '销售订单 · 云栖茶业',
  nav: '工作台, 订单, 库存, 客户',
  seed: 702,
  locale: zh,
  count: 960,
  newest: 38254,
  id: (n) => `XS${pad(n, 7)}`,
  loaded: 14,
  beyond: 'scroll',
  columns: {
    订单号: 'id',
    下单日期: 'date',
    客户: 'customer',
    支付方式: 'method',
    运单号: 'tracking',
    状态: 'status',
    实付金额: 'total',
  },
  cases: (c) => [
    c.number(0, typed.lower),
    c.lookalike(477),
    c.number(957),
    c.name(333, typed.plainName),
    c.tracking(707, typed.groupedTracking),
    c.threeOrders([7, 393, 844], typed.plainName),
    c.oneDigitOff(163),
  ],
  tables: [
    ['count', 'method', '银联'],
    ['sum', 'status', '已完成'],
  ],
});
