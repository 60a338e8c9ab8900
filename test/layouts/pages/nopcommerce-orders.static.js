import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.4 system-ui, sans-serif; color: #212529; background: #f4f6f9 } a { color: #007bff; text-decoration: none } .main-sidebar { width: 180px; padding: 16px; background: #343a40; color: #fff } .main-sidebar a { display: block; padding: 9px 0; color: #c2c7d0 } .content-wrapper { flex: 1; padding: 0 16px } .content-header { display: flex; gap: 6px; align-items: center } h1 { margin-right: auto; font-size: 24px; font-weight: 400 } input, select, button { padding: 5px 9px } .card { margin-bottom: 14px; padding: 14px; background: #fff; box-shadow: 0 0 2px #999 } .form-row { display: flex; gap: 10px; align-items: center; margin-top: 8px } label { font-weight: 600 }
  table { width: 100%; border-collapse: collapse } th, td { padding: 7px 9px; border: 1px solid #dee2e6; text-align: left } tbody tr:nth-child(odd) { background: #f7f7f7 } .grid-report-item { padding: 3px 8px; border-radius: 4px; background: #00a0d0; color: #fff } .stage-0 { background: #e09400 } .stage-3 { background: #00a65a } .stage-4 { background: #dd4b39 }
</style>`;
const line = (row) =>
  `<tr><td><input type="checkbox" name="checkbox_orders" value="${row.id}"></td><td>${row.id}</td><td><span class="grid-report-item stage-${row.stage}">${row.status}</span></td><td>${row.payment}</td><td><a href="#Customer/Edit">${row.customer}</a></td><td>${row.email}</td><td>${row.date} ${clock(row)}</td><td>${row.total}</td><td class="button-column"><a href="#Order/Edit/${row.id}">${icon('search', 13)} View</a></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<aside class="main-sidebar"><h3>nopCommerce</h3>${named('Dashboard, Catalog, Sales, Customers, Reports, Promotions, Configuration', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <div class="content-wrapper"><form method="post" onsubmit="return false"><div class="content-header"><h1>Orders</h1>${buttons(['Export', 'Import', 'Print PDF invoices'])}</div>
  <div class="card card-search"><div>${icon('search')} Search</div><div class="form-row"><label for="OrderStatusIds">Order statuses</label><select id="OrderStatusIds"><option>All</option>${options(statuses.join())}</select><label for="BillingLastName">Billing last name</label><input id="BillingLastName" size="12"><label for="GoDirectly">Go directly to order #</label><input id="GoDirectly" size="8">${buttons(['Go'])}</div></div>
  <div class="card"><table id="orders-grid" class="table table-bordered table-striped"><thead><tr><th><input type="checkbox"></th>${named('Order #, Order status, Payment status, Customer, Email, Created on, Order total, View', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table><p>1-${rows.length} of ${rows.length} items</p></div></form></div>`,
});
