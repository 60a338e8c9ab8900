import { each } from '../../corpus/lib/page.js';
import { buttons, countAt } from '../lib/furniture.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.4 system-ui, sans-serif; color: #2e2f32 } a { color: #0053e2 } header { padding: 14px 20px; background: #001e60; color: #fff; font-size: 16px } .layout { display: flex } nav { flex: 0 0 140px; padding: 10px 16px; border-right: 1px solid #e3e4e5 } nav a { display: block; padding: 9px 0; color: inherit; text-decoration: none } main { flex: 1; padding: 0 20px } [role="tablist"] { display: flex; gap: 8px; margin-bottom: 12px } button, input { padding: 6px 12px; border: 1px solid #909196; border-radius: 16px; background: #fff } [aria-selected="true"] { border: 2px solid #0053e2 }
  table { width: 100%; margin-top: 12px; border-collapse: collapse } th { background: #f8f8f8; text-align: left } th, td { padding: 9px 8px; border-bottom: 1px solid #e3e4e5 } th button, td button { padding: 0; border: 0; background: none; font: inherit } .item { display: flex; gap: 8px; align-items: center } .caption { color: #74767c; font-size: 12px } .tag { padding: 2px 8px; border-radius: 2px; background: #e9f1fe; color: #002e99 }
</style>`;
const item = ({ lines: [{ name }, ...others] }) =>
  `<div class="item"><img alt="" width="32" src="${photo(name)}"><div>${name}${others.length ? `<div class="caption">+${others.length} more</div>` : ''}</div></div>`;
const line = (row) =>
  `<tr><td><input type="checkbox" aria-label="Select order"></td><td><a href="#orders/${row.id}">${row.id}</a></td><td>${row.date}</td><td>${row.customer}</td><td>${item(row)}</td><td>${row.items}</td><td>${row.total}</td><td><span class="tag">${row.status}</span></td><td>${row.tracking ? `<a href="#track">${row.tracking}</a><div class="caption">${row.carrier}</div>` : '—'}</td><td><button type="button" aria-label="More actions">${icon('more')}</button></td></tr>`;

export default (data) => ({
  head,
  body: `<header><b>Walmart</b> Seller Center</header><div class="layout"><nav>${named('Home, Catalog, Orders, Returns, Analytics, Payments', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><h1>Orders</h1><div role="tablist"><button type="button" role="tab" aria-selected="true">All (${data.rows.length})</button>${each(data.statuses, (status, stage) => `<button type="button" role="tab" aria-selected="false">${status} (${countAt(data, stage)})</button>`)}</div><div><input size="36" placeholder="Search by purchase order #"> ${buttons(['Filters', 'Download'])}</div>
  <table><thead><tr><th><input type="checkbox" aria-label="Select all"></th>${named('Purchase order #, Order date, Customer, Item details, Qty, Order total, Status, Tracking, Actions', (name) => `<th scope="col"><button type="button">${name}</button></th>`)}</tr></thead><tbody>${each(data.rows, line)}</tbody></table><p>1–${data.rows.length} of ${data.rows.length} orders</p></main></div>`,
});
