import { listPage } from '../../corpus/lib/cases.mjs';
import { zh } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'view-ui',
  title: '订单列表 - 青禾商城',
  seed: 413,
  locale: zh,
  count: 132,
  newest: 90418,
  id: (n) => `wx202611${n}`,
  loaded: 10,
  beyond: 'paged',
  next: '.ivu-page-next',
  columns: {
    订单号: 'id',
    下单时间: 'date',
    收货人: 'customer',
    实际支付: 'total',
    支付方式: 'method',
    快递单号: 'tracking',
    订单状态: 'status',
  },
  cases: (c) => [
    c.number(4, (row) => row.id.toUpperCase()),
    c.lookalike(67),
    c.number(131),
    c.name(38),
    c.tracking(96, typed.groupedTracking),
    c.threeOrders([8, 52, 118]),
    c.oneDigitOff(23),
  ],
  tables: [
    ['count', 'status', '待发货'],
    ['sum', 'method', '微信支付'],
  ],
});
