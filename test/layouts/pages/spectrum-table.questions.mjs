import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ja } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'spectrum-table',
  title: '受注一覧 | 紙と筆',
  seed: 511,
  locale: ja,
  count: 780,
  newest: 26410,
  id: (n) => `JP-${pad(n, 6)}`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    受注番号: 'id',
    受注日: 'date',
    購入者: 'customer',
    支払方法: 'method',
    伝票番号: 'tracking',
    対応状況: 'status',
    請求額: 'total',
  },
  cases: (c) => [
    c.number(6, typed.lower),
    c.lookalike(395, typed.digits),
    c.number(777),
    c.name(188, typed.unspacedName),
    c.tracking(590),
    c.threeOrders([1, 301, 712]),
    c.oneDigitOff(99),
  ],
  tables: [
    ['count', 'method', '代金引換'],
    ['sum', 'status', '発送済み'],
  ],
});
