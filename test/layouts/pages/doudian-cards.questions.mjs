import { listPage } from '../../corpus/lib/cases.mjs';
import { zh } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'doudian-cards',
  title: '订单管理 - 抖店',
  seed: 624,
  locale: zh,
  count: 28,
  newest: 4815203967,
  id: (n) => `692731085${n}`,
  columns: {
    订单编号: 'id',
    消费者: 'customer',
    订单状态: 'status',
    支付方式: 'method',
    物流单号: 'tracking',
    商家收入金额: 'total',
  },
  cases: (c) => [
    c.number(1),
    c.number(15),
    c.number(27, (row) => ` ${row.id} `),
    c.name(9),
    c.tracking(22, typed.groupedTracking),
    c.threeOrders([4, 12, 25]),
    c.oneDigitOff(18),
  ],
  tables: [['count', 'status', '已发货'], ['sum']],
});
