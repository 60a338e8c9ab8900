import { listPage } from '../../corpus/lib/cases.mjs';
import { ja } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'base-cards',
  title: '注文管理 | BASE',
  seed: 718,
  locale: ja,
  count: 27,
  newest: 60418273,
  id: (n) => `C4E19A7B${n}`,
  pairs: ['method', 'total'],
  columns: {
    注文ID: 'id',
    購入者: 'customer',
    ステータス: 'status',
    決済方法: 'method',
    伝票番号: 'tracking',
    合計金額: 'total',
  },
  cases: (c) => [
    c.number(1, typed.lower),
    c.number(11),
    c.number(26),
    c.name(9),
    c.tracking(20),
    c.threeOrders([4, 14, 24]),
    c.oneDigitOff(17),
  ],
  tables: [['count', 'method', '代金引換'], ['sum']],
});
