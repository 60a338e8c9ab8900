import { listPage } from '../../corpus/lib/cases.mjs';
import { zh } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'pinduoduo-cards',
  title: '订单查询 - 拼多多商家后台',
  seed: 737,
  locale: zh,
  count: 30,
  newest: 418273596,
  id: (n) => `261118-073942${n}`,
  columns: {
    订单编号: 'id',
    收货人: 'customer',
    订单状态: 'status',
    快递单号: 'tracking',
    实收金额: 'total',
  },
  cases: (c) => [
    c.number(0),
    c.number(15, typed.joined),
    c.number(29),
    c.name(7),
    c.tracking(23),
    c.threeOrders([3, 12, 26]),
    c.oneDigitOff(19),
  ],
  tables: [['count', 'status', '待发货'], ['sum']],
});
