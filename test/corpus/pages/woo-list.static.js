// Follows the structure of a WordPress list table: th checkbox cells, a repeated header in tfoot,
// screen-reader text, and a currency symbol in its own span.
import { each, withStale } from '../lib/page.js';
import { hide } from './server-table.js';

const css = `
  body { margin: 0; background: #f0f0f1; color: #3c434a; font: 13px/1.4 system-ui, sans-serif } a { color: #2271b1; text-decoration: none }
  #wpadminbar { background: #1d2327; padding: 7px 12px } #wpadminbar a { color: #f0f0f1; margin-right: 18px }
  #wpwrap { display: flex } #adminmenu { flex: 0 0 160px; margin: 0; padding: 8px 0; list-style: none; background: #1d2327 }
  #adminmenu a { display: block; padding: 8px 12px; color: #f0f0f1 } #adminmenu .current { background: #2271b1 }
  .awaiting-mod { background: #d63638; border-radius: 9px; padding: 0 6px; font-size: 11px } .wrap { flex: 1; padding: 10px 20px }
  h1 { display: inline-block; font-weight: 400; margin: 8px 8px 8px 0 } .subsubsub { display: flex; gap: 10px; padding: 0; list-style: none }
  .button { border: 1px solid #2271b1; border-radius: 3px; background: #f6f7f7; color: #2271b1; padding: 4px 10px }
  .search-box { float: right; margin: 0 } .tablenav { margin: 8px 0 } .widefat { width: 100%; border-collapse: collapse; background: #fff; border: 1px solid #c3c4c7 }
  .widefat td, .widefat th { padding: 9px 10px; text-align: left } .striped > tbody > :nth-child(odd) { background: #f6f7f7 } .description { display: block; color: #999 }
  .order-status { padding: 5px 10px; border-radius: 4px; background: #e5e5e5; white-space: nowrap } .status-processing > td > mark { background: #c6e1c6 } .status-completed > td > mark { background: #c8d7e1 }
  .order-preview { float: right } .toggle-row { display: none } .screen-reader-text { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }`;

const slug = (text) => text.toLowerCase().replaceAll(' ', '-');

const orderRow = (row) => `
  <tr id="order-${row.number}" class="type-shop_order status-${slug(row.status)}"${hide(row)}>
    <th scope="row" class="check-column"><input id="cb-select-${row.number}" type="checkbox"><label for="cb-select-${row.number}"><span class="screen-reader-text">Select order</span></label></th>
    <td class="order_number column-primary" data-colname="Order"><a href="#preview" class="order-preview">Preview</a><a href="#edit" class="order-view"><strong>${row.id} ${row.customer}</strong></a><button type="button" class="toggle-row"><span class="screen-reader-text">Show more details</span></button></td>
    <td class="order_date" data-colname="Date"><time>${row.date}</time></td>
    <td class="order_status" data-colname="Status"><mark class="order-status"><span>${row.status}</span></mark></td>
    <td class="billing_address" data-colname="Billing">${row.customer}, ${row.city}<span class="description">via ${row.method}</span></td>
    <td class="shipping_address" data-colname="Ship to"><a href="#map">${row.city}, ${row.postcode}</a><span class="description">via Flat rate</span></td>
    <td class="order_total" data-colname="Total"><span class="woocommerce-Price-amount amount"><bdi><span class="woocommerce-Price-currencySymbol">$</span>${row.total.slice(1)}</bdi></span></td>
    <td class="origin" data-colname="Origin">${row.channel}</td>
  </tr>`;

export default (data) => {
  const statuses = [...new Set(data.statuses)];
  const sortable = (title) =>
    `<a href="#sort"><span>${title}</span> <span class="screen-reader-text">Sort ascending.</span></a>`;
  const header = `<tr><td class="manage-column check-column"><input type="checkbox" aria-label="Select All"></td>${each(
    data.columns,
    ({ title, field }) =>
      `<th scope="col" class="manage-column">${['id', 'date', 'total'].includes(field) ? sortable(title) : title}</th>`,
  )}</tr>`;
  return {
    head: `<style>${css}</style>`,
    body: `
      <div id="wpadminbar"><a href="#">Fernhill Goods</a><a href="#">2 updates</a><a href="#">New</a><a href="#">Howdy, shop manager</a></div>
      <div id="wpwrap">
        <ul id="adminmenu" role="navigation">${each(
          [
            'Dashboard',
            'Posts',
            'Media',
            'Pages',
            'Orders',
            'Customers',
            'Products',
            'Analytics',
            'Plugins',
            'Settings',
          ],
          (item) =>
            item === 'Orders'
              ? '<li class="current"><a href="#">Orders <span class="awaiting-mod">8</span></a></li>'
              : `<li><a href="#">${item}</a></li>`,
        )}</ul>
        <div class="wrap" role="main">
          <h1 class="wp-heading-inline">Orders</h1><a href="#new" class="button">Add order</a>
          <ul class="subsubsub"><li><a href="#">All (${data.rows.length})</a></li>${each(
            statuses,
            (status) =>
              `<li><a href="#">${status} <span class="count">(${data.rows.filter((row) => row.status === status).length})</span></a></li>`,
          )}</ul>
          <form onsubmit="return false">
            <p class="search-box"><input type="search" aria-label="Search orders"> <input type="submit" class="button" value="Search orders"></p>
            <div class="tablenav top">
              <select aria-label="Bulk action"><option>Bulk actions</option>${each(statuses, (status) => `<option>Change status to ${status.toLowerCase()}</option>`)}</select>
              <input type="submit" class="button" value="Apply"> <select aria-label="Filter by date"><option>All dates</option><option>November 2026</option></select>
              <input type="submit" class="button" value="Filter"> <span class="displaying-num">${data.rows.length} items</span>
            </div>
            <table class="wp-list-table widefat fixed striped orders"><thead>${header}</thead><tbody id="the-list">${each(withStale(data), orderRow)}</tbody><tfoot>${header}</tfoot></table>
          </form>
        </div>
      </div>`,
  };
};
