import { each } from '../../corpus/lib/page.js';
import { clock, icon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.6 Meiryo, sans-serif; color: #333; background: #f7f7f7 } a { color: #1d54a7 } ul { margin: 0; padding: 0; list-style: none } dl, dd { margin: 0 }
  .rms-header { display: flex; gap: 26px; padding: 10px 24px; border-bottom: 3px solid #bf0000; background: #fff } .rms-header b { color: #bf0000 } .rms-header ul { display: flex; gap: 20px } .rms-content { padding: 0 24px } h1 { font-size: 19px }
  .rms-status-nav { display: flex; margin-bottom: 10px } .rms-status-nav li { flex: 1; padding: 6px; border: 1px solid #ccc; background: #fff; text-align: center } .rms-status-nav .active { background: #555; color: #fff }
  .rms-order { margin-top: 12px; border: 1px solid #ccc; background: #fff } .rms-order-head { display: flex; gap: 20px; padding: 6px 12px; background: #ebebeb } .rms-order-head dl { display: flex; gap: 8px } dt { color: #717171 }
  .rms-label { padding: 0 10px; border-radius: 3px; background: #4a7bb7; color: #fff } .rms-row { display: flex } .rms-col { flex: 1; padding: 8px 12px; border-right: 1px solid #eee } .rms-col dl { display: grid; grid-template-columns: 110px 1fr } .rms-col img { vertical-align: middle } .rms-price { font-size: 16px; font-weight: bold }
</style>`;
const terms = (pairs) =>
  `<dl>${each(Object.entries(pairs), ([term, value]) => `<dt>${term}</dt><dd>${value}</dd>`)}</dl>`;

const order = (row) => `
  <li class="rms-order">
    <div class="rms-order-head"><input type="checkbox" name="orderNumber" value="${row.id}"><span class="rms-label">${row.status}</span>${terms({ 注文番号: `<a href="#order/${row.id}">${row.id}</a>` })}${terms({ 注文日時: `${row.date} ${clock(row)}` })}</div>
    <div class="rms-row">
      <div class="rms-col"><ul>${each(row.lines, ({ name, quantity }) => `<li><img width="26" alt="" src="${photo(name)}"> <a href="#item">${name}</a> <span>× ${quantity}個</span></li>`)}</ul></div>
      <div class="rms-col">${terms({ 注文者: row.customer, 送付先: row.city, お荷物伝票番号: row.tracking || '未入力' })}</div>
      <div class="rms-col">${terms({ 支払方法: row.method, 請求金額: `<span class="rms-price">${row.total}</span>` })}<button type="button">${icon('note', 13)} メール送信</button> <button type="button">${icon('print', 13)} 帳票</button></div>
    </div>
  </li>`;

export default ({ rows, statuses }) => ({
  head,
  body: `
    <div class="rms-header"><b>和雑貨 こまち屋</b><ul>${named('店舗設定, 受注・問い合わせ管理, データ分析, メルマガ配信, 広告', (name) => `<li><a href="#">${name}</a></li>`)}</ul></div>
    <div class="rms-content">
      <h1>注文一覧</h1>
      <ul class="rms-status-nav"><li class="active">すべて (${rows.length})</li>${each(statuses, (status, stage) => `<li><a href="#status">${status} (${rows.filter((row) => row.stage === stage).length})</a></li>`)}</ul>
      <form method="post">
        <div>全${rows.length}件中 1～${rows.length}件 <select>${options('一括処理を選択, 注文確認, 発送完了報告')}</select> <button type="button">実行</button> <input type="text" placeholder="注文番号・注文者名"> <button type="button">検索</button></div>
        <ul>${each(rows, order)}</ul>
      </form>
    </div>`,
});
