import { listPage } from '../../corpus/lib/cases.mjs';
import { ja } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'colorme-orders',
  title: '受注一覧 | カラーミーショップ',
  seed: 742,
  locale: ja,
  count: 48,
  newest: 172604839,
  id: String,
  columns: {
    受注番号: 'id',
    受注日時: 'date',
    購入者: 'customer',
    決済方法: 'method',
    合計金額: 'total',
    受注状態: 'status',
  },
  cases: (c) => [
    c.number(0, typed.fullWidth),
    c.number(23),
    c.number(47, typed.hashed),
    c.name(12, typed.unspacedName),
    c.name(35),
    c.threeOrders([5, 27, 42]),
    c.oneDigitOff(17),
  ],
  tables: [
    ['count', 'status', '発送済み'],
    ['sum', 'method', '代金引換'],
  ],
});
