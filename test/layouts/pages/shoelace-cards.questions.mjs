import { ja } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'shoelace-cards',
  title: '受注一覧 · 暮らしの道具 こまち',
  nav: 'ホーム, 受注管理, 商品管理, 会員管理',
  seed: 216,
  locale: ja,
  count: 28,
  newest: 10482,
  id: (n) => `KM-${n}`,
  columns: {
    注文番号: 'id',
    注文日: 'date',
    注文者: 'customer',
    メール: 'email',
    対応状況: 'status',
    送り状番号: 'tracking',
    合計金額: 'total',
  },
  cases: (c) => [
    c.number(0),
    c.lookalike(9, typed.fullWidth),
    c.name(14, typed.unspacedName),
    c.email(25),
    c.tracking(19, (row) => row.tracking.replaceAll('-', '')),
    c.threeOrders([2, 16, 27]),
    c.digitsOnly(21),
  ],
  tables: [['count', 'status', '発送済み'], ['sum']],
});
