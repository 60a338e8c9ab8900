import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #333; background: #f4f4f2 } a { color: #1672b8 } #header { display: flex; gap: 24px; padding: 12px 30px; background: #373e48; color: #fff } #header a { color: #fff; text-decoration: none } #container { padding: 0 30px } h1 { font-size: 20px } table { width: 100%; border-collapse: collapse; background: #fff } th, td { padding: 7px 10px; border: 1px solid #dcdcdc } th { background: #eceff1; font-weight: 400 } .price { text-align: right } .mail { text-align: center } .mail span { margin: 0 2px; padding: 1px 5px; border-radius: 3px; background: #e8eef3; font-size: 11px }
</style>`;
const MAILS = ['受注', '受注, 入金', '受注, 入金, 発送', '受注, 入金, 発送', '受注'];
const line = (row) =>
  `<tr><td><input type="checkbox"></td><td><a href="#sales_id=${row.id}">${row.id}</a></td><td>${row.date}<br>${clock(row)}</td><td><a href="#customer">${row.customer}</a></td><td>${row.method}</td><td class="price">${row.total}</td><td>${row.status}</td><td class="mail">${named(MAILS[row.stage], (name) => `<span>${name}</span>`)}</td><td>${buttons(['詳細', '納品書'])}</td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div id="header"><b>カラーミーショップ</b>${named('ホーム, 商品管理, 受注管理, 顧客管理, 集客, ショップ作成', (name) => `<a href="#">${name}</a>`)}</div>
  <div id="container"><h1>受注一覧</h1><table><tr><th>受注番号</th><td><input></td><th>購入者名</th><td><input></td><th>受注状態</th><td><select>${options(`すべて, ${statuses.join()}`)}</select></td><td>${buttons(['検索'])}</td></tr></table>
  <p>全${rows.length}件中 1〜${rows.length}件を表示</p><form method="post"><table><tr><th><input type="checkbox"></th>${named('受注番号, 受注日時, 購入者, 決済方法, 合計金額, 受注状態, 送信済みメール, 操作', (name) => `<th>${name}</th>`)}</tr>${each(rows, line)}</table><p>チェックした受注を ${buttons(['入金済みにする', '発送済みにする'])}</p></form></div>`,
});
