import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.5 Roboto, system-ui, sans-serif; color: #2e3346; background: #f0f1f5 } a { color: #1a71ff; text-decoration: none } .aside { width: 190px; padding: 16px; background: #fff } .aside a { display: block; padding: 10px 0; color: inherit } .layout { flex: 1; padding: 4px 22px } .next-tabs-nav { display: flex; gap: 30px; margin: 0; padding: 12px 16px; background: #fff; list-style: none } .next-tabs-nav .active { color: #1a71ff; font-weight: 600 } .filter { display: flex; gap: 10px; padding: 12px 0 } input, button { padding: 6px 12px; border: 1px solid #c6cad2; border-radius: 6px; background: #fff }
  .list-item { margin-bottom: 12px; border-radius: 8px; background: #fff } .list-item-header { display: flex; gap: 22px; align-items: center; padding: 8px 14px; border-bottom: 1px solid #eee } .create-time { margin-left: auto } .list-item-body { display: grid; grid-template-columns: 1fr 170px 210px 90px 120px; gap: 12px; padding: 12px 14px } .label { color: #858b9c } .sku { display: flex; gap: 10px; margin-bottom: 6px } .next-tag { padding: 2px 8px; border-radius: 4px; background: #e8f1ff } .actions a { display: block }
</style>`;
const field = (label, value) =>
  `<div class="order-field"><span class="label">${label}:</span> <span class="value">${value}</span></div>`;
const sku = ({ name, quantity }) =>
  `<div class="sku"><img alt="" width="44" height="44" src="${photo(name)}"><div><div>${name}</div><div class="label">Seller SKU: HB-${name.length * 37}</div></div><span>× ${quantity}</span></div>`;
const card = (
  row,
) => `<div class="list-item" data-spm="order_item"><div class="list-item-header"><input type="checkbox"><a href="#chat">${icon('note', 14)} ${row.customer}</a>${field('Order Number', `<a href="#detail/${row.id}">${row.id}</a> ${icon('copy', 12)}`)}<div class="create-time">${field('Create Time', `${row.date} ${clock(row)}`)}</div></div>
  <div class="list-item-body"><div>${each(row.lines, sku)}</div><div>${field('Total Amount', `<b>${row.total}</b>`)}${field('Payment', row.method)}</div><div><div>Standard${row.carrier && ` · ${row.carrier}`}</div>${row.tracking && field('Tracking Number', row.tracking)}</div>
  <div><span class="next-tag">${row.status}</span></div><div class="actions">${row.stage === 1 ? '<button type="button">Pack &amp; Print</button>' : '<a href="#logistics">Logistic Status</a>'}<a href="#more">More Actions</a></div></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="aside"><h3>Seller Center</h3>${named('Home, Products, Orders, Account, Data Insight, Marketing Center', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="layout"><h2>Order Management</h2><ul class="next-tabs-nav" role="tablist"><li role="tab" aria-selected="true" class="active">All</li>${each(statuses, (status) => `<li role="tab" aria-selected="false">${status}</li>`)}</ul>
  <div class="filter"><input placeholder="Order Number"><input placeholder="Tracking Number"><button type="button">More Filters</button><button type="button">Export</button></div><p class="label">Page 1, 1 - ${rows.length} of ${rows.length} items</p><div class="order-list">${each(rows, card)}</div></div>`,
});
