import { ja } from '../lib/locales.mjs';
import { framedList } from '../lib/specs.mjs';
import * as typed from '../lib/typing.mjs';

export default {
  wheel: '#list',
  ...framedList({
    name: 'element-table-v2',
    title: '注文管理 · 和雑貨こはる',
    nav: 'ホーム, 注文, 在庫, 会員',
    seed: 707,
    locale: ja,
    count: 1520,
    newest: 71846,
    id: (n) => `KH-${n}`,
    loaded: 13,
    beyond: 'scroll',
    columns: {
      注文番号: 'id',
      注文日: 'date',
      購入者: 'customer',
      決済方法: 'method',
      お問い合わせ番号: 'tracking',
      ステータス: 'status',
      請求額: 'total',
    },
    cases: (c) => [
      c.number(1, typed.fullWidth),
      c.lookalike(779, typed.joined),
      c.number(1517),
      c.name(507),
      c.tracking(1182),
      c.threeOrders([7, 623, 1337]),
      c.digitsOnly(35),
    ],
    tables: [
      ['count', 'status', '対応中'],
      ['sum', 'method', 'コンビニ払い'],
    ],
  }),
};
