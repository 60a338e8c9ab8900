import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.4 'Source Sans Pro', Arial, sans-serif; color: #313440; background: #f6f7f9 } a { color: #3c64f4; text-decoration: none }
  .cp-nav { position: fixed; inset: 0 auto 0 0; width: 200px; background: #273a8a; color: #fff } .cp-nav h2 { margin: 18px; font-size: 16px } .cp-nav ul { padding: 0; list-style: none }
  .cp-nav a { display: block; padding: 9px 18px; color: #dbe3fe } .cp-content { margin-left: 200px; padding: 10px 32px } h1 { font-weight: 300 }
  .tabs { display: flex; gap: 22px; padding: 0; list-style: none } .tabs li { padding-bottom: 8px } .tabs .is-active { border-bottom: 3px solid #3c64f4 }
  .panel { background: #fff; box-shadow: 0 1px 4px #0003 } .action-bar { display: flex; gap: 8px; padding: 14px } .action-bar input { flex: 1 }
  button, select, input { padding: 5px 9px; border: 1px solid #d9dce9; border-radius: 4px; background: #fff; font: inherit } td button { border: 0; color: #3c64f4 }
  table { width: 100%; border-collapse: collapse } th, td { padding: 8px 10px; border-top: 1px solid #ecedf3; text-align: left } .order-total { text-align: right }
  .status-flag { display: inline-block; width: 8px; height: 26px; margin-right: 6px; vertical-align: middle }
  .quick-view { display: flex; gap: 40px; padding: 4px 50px; background: #f6f7f9 } .quick-view h3 { margin: 8px 0 } .quick-view p { margin: 0 0 8px }
</style>`;
const FLAGS = ['#ff9000', '#72cdfa', '#bddf57', '#6b9e3a', '#333'];

const quickView = (row) => `
  <tr class="qview"><td colspan="9"><article class="quick-view">
    <section><h3>Billing</h3><p>${row.customer}<br>48 Alder Crescent<br>Kelowna, British Columbia</p><p>${icon('note')} <a href="mailto:${row.email}">${row.email}</a></p></section>
    <section><h3>Shipping</h3><p>${icon('truck')} Expedited Parcel</p><p>${icon('home')} ${row.channel}</p></section>
    <section><h3>Items</h3>${each(row.lines, ({ name, quantity }) => `<p>${quantity} x <a href="#product">${name}</a></p>`)}</section>
  </article></td></tr>`;

const order = (row, statuses, open) => `
  <tr class="order-row" data-order-id="${row.id}">
    <td><input type="checkbox" name="orders[]" value="${row.id}"></td>
    <td><button type="button" title="Quick view" aria-expanded="${open}">${icon(open ? 'down' : 'plus')}</button></td>
    <td>${row.date}</td>
    <td><a href="#orders/${row.id}">${row.id}</a></td>
    <td><a href="#customers">${row.customer}</a></td>
    <td><span class="status-flag" style="background:${FLAGS[row.stage]}"></span><a href="#status" title="Change status">${statuses[row.stage]} ${icon('down', 12)}</a></td>
    <td class="order-total">${row.total}</td>
    <td>${row.number % 5 ? '' : `<a href="#notes" title="View comments">${icon('note')}</a>`}</td>
    <td><button type="button" aria-label="Actions" aria-haspopup="true">${icon('more')}</button></td>
  </tr>${open ? quickView(row) : ''}`;

export default ({ rows, statuses }) => ({
  head,
  body: `
    <div class="cp-nav"><h2>Maple &amp; Pine</h2><ul>${named('Home, Orders, Shipments, Customers, Analytics, Marketing', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></div>
    <div class="cp-content">
      <h1>View orders</h1>
      <ul class="tabs">${named('All orders, Awaiting Payment, Awaiting Fulfillment, Shipped, Refunded, Custom Views', (name, index) => `<li class="${index ? '' : 'is-active'}"><a href="#">${name}</a></li>`)}</ul>
      <form class="panel" method="post">
        <div class="action-bar">
          <button type="button">Add</button><button type="button">Export all</button>
          <select aria-label="Bulk action">${options('Choose an action, Print invoices, Print packing slips, Archive selected')}</select><button type="button">Confirm</button>
          <input type="text" placeholder="Filter by keyword"><button type="button">Search</button><span>1 - ${rows.length} of ${rows.length}</span>
        </div>
        <table id="orders-table">
          <thead><tr><th><input type="checkbox"></th><th></th>${named('Date, Order ID, Customer, Status', (name) => `<th><a href="#sort">${name}</a></th>`)}<th class="order-total"><a href="#sort">Total</a></th><th></th><th>Action</th></tr></thead>
          <tbody>${each(rows, (row, index) => order(row, statuses, index === 2))}</tbody>
        </table>
      </form>
    </div>`,
});
