import { zh } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'pro-table',
  title: '订单中心 · 青禾商城',
  nav: '工作台, 订单中心, 商品, 会员',
  seed: 603,
  locale: zh,
  count: 153,
  newest: 2611180472,
  id: (n) => `DD${n}`,
  loaded: 20,
  beyond: 'paged',
  next: '.ant-pagination-next',
  columns: {
    订单号: 'id',
    下单时间: 'date',
    收货人: 'customer',
    支付方式: 'method',
    快递单号: 'tracking',
    订单状态: 'status',
    实付金额: 'total',
  },
  cases: (c) => [
    c.number(7, typed.lower),
    c.number(74, typed.digits),
    c.number(151),
    c.name(45),
    c.tracking(108, typed.groupedTracking),
    c.threeOrders([2, 63, 132]),
    c.oneDigitOff(29),
  ],
  tables: [
    ['count', 'status', '待发货'],
    ['sum', 'method', '微信支付'],
  ],
});
