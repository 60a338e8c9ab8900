import { each } from '../../corpus/lib/page.js';
import { icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px 'Open Sans', Helvetica, sans-serif; color: #262626 } a { color: #255599; text-decoration: none } td { vertical-align: top } #div__body { padding: 10px 20px }
  .ns-header { display: flex; justify-content: space-between; padding: 10px 20px } .ns-menubar { display: flex; gap: 24px; margin: 0; padding: 9px 20px; list-style: none; background: #607799 } .ns-menubar a, .bgtabbar a { color: #fff }
  h1 { margin: 0; font-size: 20px; color: #4d5f79 } .uir-page-title-secondline div { display: inline-block; margin: 4px 10px 8px 0; font-size: 18px } .uir-page-title-secondline .uir-record-status { padding: 2px 8px; background: #d5e0ec; font-size: 13px; font-weight: bold }
  .fgroup_title { padding: 4px 10px; background: #e0e6ef; color: #607799; font-weight: bold } .uir-field-wrapper { margin: 5px 0 } .uir-label { display: block; font-size: 11px; text-transform: uppercase } .uir-label a { color: #6f6f6f } .uir-field { display: block; min-height: 16px }
  .totallingtable { width: 250px; margin-top: 8px; background: #f1f4f9 } .totallingtable caption { padding: 4px 8px; background: #607799; color: #fff; text-align: left } .totallingtable .uir-field-wrapper { display: flex; justify-content: space-between; margin: 2px 6px }
  .bgtabbar { margin-top: 8px; background: #607799 } .bgtabbar td { padding: 6px 14px } .listheadertd { background: #e5e5e5; font-size: 11px; color: #666; text-transform: uppercase } .listtable td { padding: 6px; border-bottom: 1px solid #ebebeb }
</style>`;
const field = ([label, value]) =>
  `<tr><td><div class="uir-field-wrapper"><span class="smallgraytextnolink uir-label"><span class="labelSpanEdit"><a tabindex="-1" title="What's this?" href="#help">${label}</a></span></span><span class="uir-field inputreadonly">${value}</span></div></td></tr>`;
const fields = (values) => each(Object.entries(values), field);
const column = (values) =>
  `<td width="33%"><table class="table_fields" role="presentation" cellpadding="0" cellspacing="0" width="100%">${fields(values)}</table></td>`;
const fieldGroup = (title, ...columns) =>
  `<table width="100%" cellspacing="0" role="presentation"><tr><td colspan="3" class="fgroup_title">${title}</td></tr><tr class="uir-fieldgroup-content">${each(columns, column)}</tr></table>`;

export default (order) => ({
  head,
  body: `
    <div id="div__header"><div class="ns-header"><b>Ember Outdoor Supply</b><input type="text" size="50" placeholder="Search"><span>${icon('user')} Tomas Reyes · Support Person</span></div>
      <ul class="ns-menubar">${named('Activities, Transactions, Lists, Reports, Analytics, Documents, Setup, Customization', (name) => `<li><a href="#">${name}</a></li>`)}</ul></div>
    <div id="div__body"><form id="main_form" method="post">
      <div class="uir-page-title"><h1 class="uir-record-type">Sales Order</h1><div class="uir-page-title-secondline"><div class="uir-record-id">${order.id}</div><div class="uir-record-name">${order.customer}</div><div class="uir-record-status">${order.status}</div></div></div>
      <table role="presentation"><tr>${named('Edit, Back, Bill, Authorize Return, Close Order', (name) => `<td><input type="button" value="${name}"></td>`)}</tr></table>
      <table width="100%" role="presentation"><tr>
        <td>
          ${fieldGroup('Primary Information', { 'Order #': order.id, Customer: `<a href="#customer">${order.customer}</a>` }, { Date: '11/12/2026', 'PO #': '' }, { Email: `<a href="mailto:${order.email}">${order.email}</a>`, Memo: `Use the same gate code as ${order.mentioned}` })}
          ${fieldGroup('Sales Information', { 'Sales Rep': '<a href="#employee">Dana Whitcombe</a>' }, { 'Lead Source': 'Web' }, { Location: 'Reno Warehouse' })}
          ${fieldGroup('Shipping Information', { 'Ship Date': '11/13/2026', 'Shipping Method': 'FedEx Home Delivery' }, { 'Tracking #': `<a href="#track">${order.tracking}</a>` }, { 'Ship To': `${order.customer}<br>918 Juniper Ridge Rd<br>Bend OR 97703` })}
        </td>
        <td width="260"><table class="totallingtable"><caption>Summary</caption>${fields({ Subtotal: '1,353.00', 'Tax Total': '108.24', 'Shipping Cost': '68.00', Total: `<b>${order.total}</b>` })}</table></td>
      </tr></table>
      <div class="bgtabbar"><table role="presentation"><tr>${named('Items, Billing, Accounting, Relationships, Communication, Related Records, System Information', (name) => `<td><a href="#">${name}</a></td>`)}</tr></table></div>
      <table id="item_splits" class="listtable" width="100%" cellspacing="0">
        <tr class="uir-machine-headerrow">${named('Item, Description, Quantity, Fulfilled, Rate, Amount', (name) => `<td class="listheadertd"><div class="listheader">${name}</div></td>`)}</tr>
        ${each(order.lines, ([code, ...rest]) => `<tr class="uir-machine-row"><td><a href="#item">${code}</a></td>${each(rest, (value) => `<td class="listtext">${value}</td>`)}</tr>`)}
      </table>
    </form></div>`,
});
