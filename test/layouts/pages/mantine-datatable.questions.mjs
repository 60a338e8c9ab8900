import { ja } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'mantine-datatable',
  title: '受注一覧 · 工房つむぎ',
  nav: 'ホーム, 受注, 商品, 顧客',
  seed: 616,
  locale: ja,
  count: 107,
  newest: 40382,
  id: (n) => `J${n}`,
  loaded: 15,
  beyond: 'paged',
  next: '.mantine-Pagination-root button:last-of-type',
  columns: {
    受注番号: 'id',
    受注日: 'date',
    注文者: 'customer',
    支払方法: 'method',
    伝票番号: 'tracking',
    対応状況: 'status',
    合計金額: 'total',
  },
  cases: (c) => [
    c.number(5, typed.fullWidth),
    c.lookalike(54, typed.lower),
    c.number(105),
    c.name(31, typed.unspacedName),
    c.tracking(82),
    c.threeOrders([10, 43, 96]),
    c.oneDigitOff(20),
  ],
  tables: [
    ['count', 'method', '代金引換'],
    ['sum', 'status', '発送済み'],
  ],
});
