import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 12px/1.4 Verdana, sans-serif; color: #333 } a { color: #235a81; text-decoration: none } .navbar { display: flex; gap: 22px; padding: 12px 16px; border-bottom: 1px solid #ccc; background: #f3f3f3 } .container-fluid { padding: 0 16px } h1 { color: #599659; font-size: 20px } .row { display: flex; gap: 18px; align-items: start; margin-bottom: 12px } .configurationColumnLeft { flex: 1 } .configurationColumnRight { width: 270px; background: #e7e6e0 } .configurationColumnRight > div { padding: 7px 10px } .infoBoxHeading, .dataTableHeadingRow { background: #d7d6cc; font-weight: 700 }
  table { width: 100%; border-collapse: collapse } td { padding: 6px; border-bottom: 1px solid #ddd } .dataTableRowSelected { background: #e7e6e0 } .text-right { text-align: right }
</style>`;
const line = (row, index) =>
  `<tr class="${index ? 'dataTableRow' : 'dataTableRowSelected'}"><td class="dataTableContent">${row.id}</td><td class="dataTableContent">${row.method}<br>${row.number % 3 ? 'Flat Rate' : 'Canada Post'}</td><td class="dataTableContent"><a href="#customers" title="Customer">${icon('user', 12)}</a> ${row.customer}</td><td class="dataTableContent text-right">${row.total}</td><td class="dataTableContent">${row.date} ${clock(row)}:00</td><td class="dataTableContent">${row.status}</td><td class="dataTableContent text-right"><a href="#oID=${row.id}" title="Edit">${icon('edit', 13)}</a></td></tr>`;
const infoBox = (row) =>
  `<div class="infoBoxHeading">[${row.id}] ${row.date} ${clock(row)}:00</div><div>${buttons(['Edit', 'Delete', 'Invoice'])}</div><div>${row.email}</div><div>Date Created: ${row.date}</div><div>Payment Method: ${row.method}</div><div>Products Ordered: ${row.lines.length}</div>${each(row.lines, ({ name, quantity }) => `<div>${quantity} x ${name}</div>`)}`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="navbar"><b>Zen Cart</b>${named('Configuration, Catalog, Modules, Customers, Locations / Taxes, Reports, Tools', (name) => `<a href="#">${name} ▾</a>`)}</div>
  <div class="container-fluid"><h1>Orders</h1><div class="row"><label>Search: <input name="search"></label><label>Order ID: <input name="oID" size="10"></label><label>Status: <select><option>All Orders</option>${options(statuses.join())}</select></label></div>
  <div class="row"><div class="configurationColumnLeft"><table class="table table-hover"><thead><tr class="dataTableHeadingRow">${named('ID, Payment<br>Shipping, Customers, Order Total, Date Purchased, Status, Action', (name) => `<td class="dataTableHeadingContent${/Total|Action/.test(name) ? ' text-right' : ''}">${name}</td>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table><p>Displaying <b>1</b> to <b>${rows.length}</b> (of <b>${rows.length}</b> orders) &nbsp; Page 1 of 1</p></div><div class="configurationColumnRight">${infoBox(rows[0])}</div></div></div>`,
});
