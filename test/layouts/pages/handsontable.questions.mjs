import { pad } from '../../corpus/lib/format.mjs';
import { ja } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default framedList({
  name: 'handsontable',
  title: '受注台帳 · 和雑貨 つむぎ',
  nav: 'ホーム, 受注, 出荷, 在庫',
  seed: 221,
  locale: ja,
  count: 900,
  newest: 7315,
  id: (n) => `2611-${pad(n, 6)}`,
  loaded: 15,
  beyond: 'scroll',
  columns: {
    受注番号: 'id',
    受注日: 'date',
    購入者: 'customer',
    メールアドレス: 'email',
    支払方法: 'method',
    ステータス: 'status',
    請求金額: 'total',
    伝票番号: 'tracking',
  },
  cases: (c) => [
    c.number(6),
    c.number(451, (row) => row.id.replace(/./g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))),
    c.email(897),
    c.name(260, typed.unspacedName),
    c.tracking(700),
    c.threeOrders([3, 390, 810]),
    c.oneDigitOff(120),
  ],
  tables: [
    ['count', 'status', 'キャンセル'],
    ['sum', 'method', '代金引換'],
  ],
});
