import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { zh } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'vxe-table',
  title: '销售订单 - 云栖茶业ERP',
  seed: 272,
  locale: zh,
  count: 1400,
  newest: 73510,
  id: (n) => `XS2026${pad(n, 6)}`,
  loaded: 10,
  beyond: 'scroll',
  columns: {
    订单编号: 'id',
    下单日期: 'date',
    客户名称: 'customer',
    联系电话: 'phone',
    收货城市: 'city',
    支付方式: 'method',
    订单金额: 'total',
    订单状态: 'status',
    物流单号: 'tracking',
  },
  cases: (c) => [
    c.number(2, typed.lower),
    c.lookalike(710),
    c.number(1397, (row) => row.id.replace('XS', 'XS ')),
    c.name(415),
    c.tracking(1066, typed.groupedTracking),
    c.threeOrders([5, 590, 1240]),
    c.oneDigitOff(150),
  ],
  tables: [
    ['count', 'status', '待发货'],
    ['sum', 'method', '微信支付'],
  ],
});
