import { pad } from '../../corpus/lib/format.mjs';
import { zh } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'element-plus',
  title: '订单列表 · 云栖茶舍',
  nav: '首页, 订单管理, 商品管理, 会员',
  seed: 213,
  locale: zh,
  count: 86,
  newest: 5630,
  id: (n) => `DD202611${pad(n, 6)}`,
  loaded: 10,
  beyond: 'paged',
  next: '.btn-next',
  columns: {
    订单编号: 'id',
    下单时间: 'date',
    收货人: 'customer',
    手机号: 'phone',
    支付方式: 'method',
    实付金额: 'total',
    订单状态: 'status',
    物流单号: 'tracking',
  },
  cases: (c) => [
    c.number(2),
    c.number(84, typed.lower),
    c.number(37),
    c.name(55),
    c.tracking(68),
    c.threeOrders([6, 29, 77]),
    c.oneDigitOff(44),
  ],
  tables: [
    ['count', 'status', '待发货'],
    ['sum', 'method', '支付宝'],
  ],
});
