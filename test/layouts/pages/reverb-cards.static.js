import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #212121 } a { color: #0076a8; text-decoration: none } header { display: flex; gap: 26px; padding: 14px 90px; border-bottom: 1px solid #ddd } main { padding: 0 90px } input, button { padding: 7px 12px } .order-card { margin-top: 16px; border: 1px solid #ddd; border-radius: 8px } .order-card__header { display: flex; gap: 16px; padding: 10px 16px; background: #f7f7f7 } .label { margin-left: auto; padding: 0 10px; border-radius: 4px; background: #ffe8d4 } .order-card__body { display: grid; grid-template-columns: 1fr 400px 140px; gap: 20px; align-items: start; padding: 14px 16px } dl { display: grid; grid-template-columns: 100px 1fr; margin: 0 } dt { color: #767676 } dd, h4 { margin: 0 } img { margin: 0 10px 4px 0; vertical-align: middle }
</style>`;
const fact = (label, value) => (value ? `<dt>${label}</dt><dd>${value}</dd>` : '');
const product = ({ name, quantity }) =>
  `<div><img alt="" width="40" src="${photo(name)}"><a href="#item">${name}</a> × ${quantity}</div>`;
const card = (row) =>
  `<div class="order-card"><div class="order-card__header"><h4><a href="#orders/${row.number}">Order ${row.id}</a></h4><span>Sold on ${row.date}</span><span class="label">${row.status}</span></div><div class="order-card__body"><div>${each(row.lines, product)}</div><dl>${fact('Buyer', row.customer)}${fact('Ship to', row.city)}${fact('Tracking', row.tracking)}${fact('Order total', row.total)}</dl><div>${buttons(['Message buyer', 'Packing slip'])}</div></div></div>`;

export default ({ rows }) => ({
  head,
  body: `<header><b>Reverb</b>${named('Dashboard, Listings, Orders, Offers, Earnings, Shop Settings', (name) => `<a href="#">${name}</a>`)}</header>
  <main><h1>Orders</h1><input size="36" placeholder="Search by order number or buyer"> ${buttons(['Search', 'Export to CSV'])} ${rows.length} orders${each(rows, card)}</main>`,
});
