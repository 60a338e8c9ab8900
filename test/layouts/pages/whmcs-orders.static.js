import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.45 system-ui, sans-serif; color: #333 } a { color: #202f60 } .navigation { display: flex; gap: 22px; padding: 13px 18px; background: #1a4d80; color: #fff } .navigation a { color: #fff; text-decoration: none } .sidebar { float: left; width: 160px; padding: 14px; background: #f6f6f6 } .sidebar a { display: block; padding: 3px 0 } .contentarea { margin-left: 204px; padding-right: 16px } h1 { font-weight: 400 } .datatable { width: 100%; margin: 6px 0; border-spacing: 1px } .datatable th { padding: 4px; background: #1a4d80; color: #fff } .datatable th a { color: #fff; text-decoration: none } .datatable td { padding: 4px; border-bottom: 1px solid #ebebeb }
</style>`;
const COLOURS = ['#c00', '#b70', '#369', '#779500', '#888'];
const PAYMENTS = ['Incomplete', 'Complete', 'Complete', 'Complete', 'Refunded'];
const line = (row) =>
  `<tr><td><input type="checkbox" name="selectedorders[]" value="${row.id}"></td><td><a href="#view/${row.id}"><b>${row.id}</b></a></td><td>${row.number + 204350}</td><td>${row.date} ${clock(row)}</td><td><a href="#client">${row.customer}</a></td><td>${row.method}</td><td>${row.total}</td><td>${PAYMENTS[row.stage]}</td><td><span style="color:${COLOURS[row.stage]}">${row.status}</span></td><td><a href="#delete" title="Delete">⊖</a></td></tr>`;

export default ({ rows }) => ({
  head,
  body: `<div class="navigation"><b>WHMCS</b>${named('Clients, Orders, Billing, Support, Reports, Utilities, Addons', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="sidebar"><b>Orders</b>${named('List All Orders, Pending Orders, Fraud Orders, Cancelled Orders, Add New Order', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="contentarea"><h1>Manage Orders</h1><p><a href="#filter">Search/Filter</a></p><table width="100%"><tr><td>${rows.length} Records Found, Showing 1 to ${rows.length}</td><td align="right">Jump to Page: <select>${options('1')}</select></td></tr></table>
  <form method="post"><table class="datatable"><tr><th><input type="checkbox"></th>${named('ID, Invoice #, Date, Client Name, Payment Method, Total, Payment Status, Status', (name) => `<th><a href="#sort">${name}</a></th>`)}<th></th></tr>${each(rows, line)}</table>With Selected: ${buttons(['Accept Order', 'Cancel Order', 'Delete Order', 'Send Message'])}</form><ul class="pager" style="display:flex;gap:20px;list-style:none;color:#999"><li class="previous disabled"><span>« Previous Page</span></li><li class="next disabled"><span>Next Page »</span></li></ul></div>`,
});
