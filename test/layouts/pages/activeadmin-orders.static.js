import { each } from '../../corpus/lib/page.js';
import { clock, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 12px/1.5 Helvetica, Arial, sans-serif; color: #323537 } a { color: #38678b } #header { display: flex; gap: 24px; align-items: center; padding: 8px 30px; background: #5e6469; color: #cdcdcd } #header h1 { margin: 0; font-size: 16px } #header ul, .scopes { display: flex; gap: 18px; margin: 0; padding: 0; list-style: none } #header a { color: #cdcdcd; text-decoration: none } #title_bar { padding: 10px 30px; background: #e9eaeb } h2 { margin: 0; font-size: 26px } #active_admin_content { display: flex; gap: 20px; padding: 20px 30px } #main_content_wrapper { flex: 1 } #sidebar { width: 180px } .panel { padding: 0 12px 12px; background: #f4f4f4 } .panel label { display: block; margin-top: 10px; font-weight: 700; text-transform: uppercase } .panel input[type=text] { width: 140px }
  .table_tools { display: flex; gap: 20px; margin-bottom: 12px } table { width: 100%; border-spacing: 0 } th { background: #e4e5e6; text-align: left } th a { color: #5e6469; text-decoration: none } th, td { padding: 7px 8px; border-bottom: 1px solid #e8e8e8 } .even td { background: #f4f5f5 } .status_tag { padding: 3px 5px; background: #8daa92; color: #fff; font-size: 11px; letter-spacing: .1em } .pending, .processing { background: #e29b20 } .cancelled { background: #d45f53 } .member_link { margin-right: 6px } #index_footer { display: flex; justify-content: space-between; padding: 12px 0 }
</style>`;
const slug = (name) => name.toLowerCase().replace(' ', '_');
const line = (
  row,
  index,
) => `<tr class="${index % 2 ? 'even' : 'odd'}" id="order_${row.id}"><td class="col col-selectable"><div class="resource_selection_cell"><input type="checkbox" name="collection_selection[]" value="${row.id}"></div></td>
  <td class="col col-id"><a class="resource_id_link" href="#/admin/orders/${row.id}">${row.id}</a></td><td class="col col-state"><span class="status_tag ${slug(row.status)}">${row.status}</span></td><td class="col col-created_at">${row.date} ${clock(row)}</td><td class="col col-customer"><a href="#/admin/users">${row.customer}</a></td><td class="col col-email">${row.email}</td><td class="col col-tracking_number">${row.tracking}</td><td class="col col-total">${row.total}</td>
  <td class="col col-actions"><div class="table_actions"><a class="view_link member_link" href="#/admin/orders/${row.id}">View</a><a class="edit_link member_link" href="#edit">Edit</a><a class="delete_link member_link" rel="nofollow" data-method="delete" data-confirm="Are you sure you want to delete this?" href="#/admin/orders/${row.id}">Delete</a></div></td></tr>`;
const filter = (name) =>
  `<div class="filter_form_field filter_string"><label for="q_${slug(name)}">${name}</label><select>${options('Contains, Equals, Starts with')}</select> <input type="text" id="q_${slug(name)}"></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div id="wrapper"><div id="header"><h1 id="site_title">Depot Admin</h1><ul id="tabs">${named('Dashboard, Orders, Products, Customers, Comments', (name) => `<li><a href="#">${name}</a></li>`)}</ul><ul id="utility_nav" style="margin-left:auto"><li><a href="#">admin@example.com</a></li><li><a href="#">Logout</a></li></ul></div>
  <div id="title_bar"><span class="breadcrumb"><a href="#">Admin</a> /</span><h2 id="page_title">Orders</h2></div><div id="active_admin_content" class="with_sidebar"><div id="main_content_wrapper"><form id="collection_selection" method="post" onsubmit="return false">
  <div class="table_tools"><a class="disabled dropdown_menu_button" href="#">Batch Actions</a><ul class="scopes"><li class="scope all selected"><b>All <span class="count">(${rows.length})</span></b></li>${each(statuses, (status, stage) => `<li class="scope"><a href="#">${status} <span class="count">(${rows.filter((row) => row.stage === stage).length})</span></a></li>`)}</ul></div>
  <div class="paginated_collection"><table id="index_table_orders" class="index_table index"><thead><tr><th class="col col-selectable"><input type="checkbox" aria-label="Toggle Selection"></th>${named('Id, State, Created At, Customer, Email, Tracking Number, Total', (name) => `<th class="sortable col col-${slug(name)}"><a href="#${slug(name)}_desc">${name}</a></th>`)}<th class="col col-actions"></th></tr></thead><tbody>${each(rows, line)}</tbody></table>
  <div id="index_footer"><div class="download_links">Download: ${named('CSV, XML, JSON', (name) => `<a href="#">${name}</a> `)}</div><div class="pagination_information">Displaying <b>all ${rows.length}</b> Orders</div></div></div></form></div>
  <div id="sidebar"><div class="sidebar_section panel"><h3>Filters</h3><form class="filter_form" onsubmit="return false">${named('Email, Tracking Number', filter)}<p><input type="submit" value="Filter"> <a href="#">Clear Filters</a></p></form></div></div></div></div>`,
});
