import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.6 system-ui, sans-serif; color: #2b3238; background: #f0f1f4 } a { color: inherit; text-decoration: none } .c-side { width: 170px; padding: 16px 20px; background: #fff } .c-side a { display: block; padding: 10px 0 } main { flex: 1; padding: 0 48px } input, button { padding: 7px 12px } ul { padding: 0; list-style: none } p, dl, dd { margin: 0 }
  .orderCard { display: flex; gap: 18px; align-items: center; margin-bottom: 10px; padding: 14px 18px; border-radius: 4px; background: #fff } .orderCard_status { width: 84px; border-radius: 12px; background: #22bcb0; color: #fff; font-size: 12px; text-align: center } .orderCard_main { flex: 1 } .orderCard_name { font-weight: 700 } .orderCard_sub, dt { color: #7d8790; font-size: 12px } dl { display: grid; grid-template-columns: 70px 150px; align-items: baseline }
</style>`;
const card = (
  row,
) => `<li><a class="orderCard" href="#orders/${row.id}"><span class="orderCard_status">${row.status}</span><img alt="" width="60" src="${photo(row.product)}"><div class="orderCard_main"><p class="orderCard_sub">注文ID：${row.id}</p><p class="orderCard_name">${row.customer}</p><p>${row.product}${row.lines.length > 1 ? ` 他${row.lines.length - 1}件` : ''}</p><p class="orderCard_sub">${row.date} ${clock(row)}</p></div>
  <dl><dt>合計金額</dt><dd><b>${row.total}</b></dd><dt>決済方法</dt><dd>${row.method}</dd>${row.tracking && `<dt>伝票番号</dt><dd>${row.tracking}</dd>`}</dl></a></li>`;

export default ({ rows }) => ({
  head,
  body: `<nav class="c-side"><b>BASE</b>${named('ホーム, 商品管理, 注文管理, 顧客管理, データ, お金管理, Apps', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav><main><h1>注文管理</h1><div><input size="40" placeholder="注文ID・購入者名で検索"> ${buttons(['絞り込み', 'CSVダウンロード'])}</div><p>全${rows.length}件</p><ul>${each(rows, card)}</ul></main>`,
});
