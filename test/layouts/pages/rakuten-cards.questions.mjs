import { listPage } from '../../corpus/lib/cases.mjs';
import { pad } from '../../corpus/lib/format.mjs';
import { ja } from '../lib/locales.mjs';
import * as typed from '../lib/typing.mjs';

export default listPage({
  name: 'rakuten-cards',
  title: '受注管理 - 注文一覧',
  seed: 306,
  locale: ja,
  statuses: ['注文確認待ち', '発送待ち', '発送済', '支払手続き済', 'キャンセル確定'],
  count: 28,
  newest: 48260,
  id: (n) => `384512-202611-${pad(n * 1733, 10)}`,
  columns: {
    注文番号: 'id',
    注文日時: 'date',
    注文者: 'customer',
    ステータス: 'status',
    支払方法: 'method',
    お荷物伝票番号: 'tracking',
    請求金額: 'total',
  },
  pairs: ['customer', 'method', 'total'],
  cases: (c) => [
    c.number(0),
    c.number(14, typed.joined),
    c.number(27, (row) => row.id.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))),
    c.name(7, typed.unspacedName),
    c.tracking(21, (row) => row.tracking.replaceAll('-', '')),
    c.threeOrders([3, 11, 24]),
    c.oneDigitOff(17),
  ],
  tables: [['count', 'method', '代金引換'], ['sum']],
});
