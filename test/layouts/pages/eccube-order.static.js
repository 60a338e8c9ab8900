import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 sans-serif; color: #262626; background: #eff0f4 } a { color: #437ec4; text-decoration: none } .c-headerBar, .c-conversionArea { display: flex; justify-content: space-between; padding: 10px 20px; background: #2f3f4e; color: #fff } .c-conversionArea { position: fixed; inset: auto 0 0 } .c-conversionArea a { color: #fff } .c-mainNavArea { position: absolute; width: 170px; height: 100%; background: #f9f9f9 } .c-mainNavArea a { display: block; padding: 12px; color: #595959 } .c-contentsArea { margin: 0 16px 60px 186px } h2 small { margin-left: 10px; font-size: 13px; font-weight: 400 }
  .card { margin-bottom: 10px; border: 1px solid #ddd; border-radius: 4px; background: #fff } .card-header { display: flex; justify-content: space-between; padding: 6px 16px; border-bottom: 1px solid #ddd; font-weight: 700 } .card-body { padding: 8px 16px } .row { display: flex; gap: 12px; margin-bottom: 4px } .col { flex: 1 } .col-3 { width: 120px } .justify-content-end { justify-content: end } .text-end { width: 90px; text-align: right }
  input, select, textarea { padding: 3px 8px; border: 1px solid #ced4da; border-radius: 3px; background: #fff; font: inherit } textarea { width: 96% } table { width: 100%; margin-bottom: 8px; border-collapse: collapse } th, td { padding: 4px; border-bottom: 1px solid #ddd; text-align: left } th { background: #f2f2f2 }
</style>`;
const text = (label, value) =>
  `<div class="row"><div class="col-3">${label}</div><div class="col">${value}</div></div>`;
const control = (id, label, markup) =>
  `<div class="row"><label class="col-3" for="${id}">${label}</label><div class="col">${markup}</div></div>`;
const input = (id, label, value) => control(id, label, `<input type="text" id="${id}" size="34" value="${value}">`);
const select = (id, label, choices) => control(id, label, `<select id="${id}">${options(choices)}</select>`);
const halves = (left, right) => `<div class="row"><div class="col">${left}</div><div class="col">${right}</div></div>`;
const card = (title, body) =>
  `<div class="card"><div class="card-header"><span class="card-title">${title}</span>${icon('down')}</div><div class="card-body">${body}</div></div>`;
const sum = ([label, value]) =>
  `<div class="row justify-content-end"><div class="col-auto"><span>${label}</span></div><div class="text-end"><span>${value}</span></div></div>`;
const item = ([name, code, price, quantity, total]) =>
  `<tr><td><a href="#product">${name}</a><br><small>${code}</small></td><td>${price}</td><td><input size="3" aria-label="数量" value="${quantity}"></td><td>10%</td><td>${total}</td></tr>`;

export default (order) => ({
  head,
  body: `<header class="c-headerBar"><b>うつわ屋 こより</b><span>${icon('user')} 管理者 様</span></header>
  <div class="c-mainNavArea"><nav>${named('ホーム, 商品管理, 受注管理, 会員管理, コンテンツ管理, 設定', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav></div>
  <div class="c-contentsArea"><h2>受注登録<small>受注管理</small></h2><form method="post" onsubmit="return false">
  ${card('注文情報', halves(text('注文番号', order.id) + select('order_OrderStatus', '対応状況', `${order.status}, 返品`) + select('order_Payment', '支払方法', '銀行振込, 代金引換, クレジットカード'), text('注文日', '2026/11/10 21:04:37') + text('入金日', '2026/11/11 10:15:02') + text('出荷日', '2026/11/12 15:40:18')))}
  ${card('注文者情報', halves(text('お名前', `<a href="#customer">${order.customer}</a>`) + text('住所', '〒604-0835 京都府京都市中京区高宮町2-14'), text('メールアドレス', order.email) + input('order_phone_number', '電話番号', '0755550142')))}
  ${card('出荷情報', halves(text('お届け先', `${order.customer}（注文者と同じ）`) + select('order_Shipping_Delivery', '配送方法', 'ヤマト運輸, ゆうパック'), input('order_Shipping_tracking_number', 'お問い合わせ番号', order.tracking) + select('order_Shipping_DeliveryTime', 'お届け時間', '午前中, 指定なし')))}
  ${card('商品情報', `<table><thead><tr>${named('商品名, 金額, 数量, 税率, 小計', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, item)}</tbody></table>${each(Object.entries({ 小計: '￥12,650', 送料: '￥770', お支払い合計: order.total }), sum)}`)}
  ${card('ショップ用メモ欄', `<textarea aria-label="ショップ用メモ欄" rows="2">前回のご注文（${order.mentioned}）で欠けがあったため、二重梱包で発送。</textarea>`)}
  ${card('メール送信履歴', text('2026/11/12 15:42', `<a href="#mail">商品出荷のお知らせ</a>（お問い合わせ番号 ${order.tracking}）`) + text('2026/11/10 21:04', '<a href="#mail">ご注文ありがとうございます</a>'))}
  <div class="c-conversionArea"><a href="#orders">◀ 受注一覧</a><button type="submit">登録</button></div></form></div>`,
});
