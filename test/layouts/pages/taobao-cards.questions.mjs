import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { zh } from '../lib/locales.mjs';

export default listPage({
  name: 'taobao-cards',
  title: '已卖出的宝贝',
  seed: 286,
  locale: zh,
  statuses: ['等待买家付款', '买家已付款', '卖家已发货', '交易成功', '交易关闭'],
  count: 30,
  newest: 638420,
  id: (n) => `41${n}${pad((n * 7919) % 1e7, 7)}${pad((n * 13) % 1e4, 4)}`,
  columns: {
    订单号: 'id',
    创建时间: 'date',
    买家: 'customer',
    交易状态: 'status',
    运单号: 'tracking',
    实收款: 'total',
  },
  pairs: ['customer', 'status', 'total'],
  cases: (c) => [
    c.number(1),
    c.number(16, (row) => row.id.replace(/(.{4})(?=.)/g, '$1 ')),
    c.number(29, (row) => ` ${row.id} `),
    c.name(8),
    c.tracking(22, (row) => row.tracking.toLowerCase()),
    c.threeOrders([4, 12, 26]),
    c.oneDigitOff(19),
  ],
  tables: [['count', 'status', '交易成功'], ['sum']],
});
