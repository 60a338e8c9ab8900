import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #383838 } a { color: inherit; text-decoration: none } .navbar, .page-head { display: flex; gap: 14px; align-items: center; padding: 10px 40px } .navbar { border-bottom: 1px solid #ededed } h3 { margin: 0; font-size: 20px } .indicator-pill { margin-right: auto; padding: 2px 10px; border-radius: 12px; background: #fff1e7; color: #bd3e0c } .layout { display: flex; gap: 20px; padding: 0 40px } .sidebar { flex: 0 0 170px } .sidebar a { display: block; padding: 6px 0 } .form { flex: 1 } .form-section { margin-bottom: 8px; padding: 10px 16px; border: 1px solid #ededed; border-radius: 8px } .section-head { font-weight: 600 } .section-body { display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px 20px } .control-value { padding: 4px 8px; border-radius: 6px; background: #f8f8f8 } .data-row { display: grid; grid-template-columns: 50px 2fr 1fr 1fr 1fr; padding: 6px 8px; border-bottom: 1px solid #ededed } .grid-heading-row { background: #f3f3f3 }
</style>`;
const control = ([label, value]) =>
  `<div class="frappe-control"><div class="clearfix"><label class="control-label">${label}</label></div><div class="control-input-wrapper"><div class="control-value like-disabled-input">${value}</div></div></div>`;
const fields = (pairs) => `<div class="section-body">${each(Object.entries(pairs), control)}</div>`;
const section = (title, body) => `<div class="form-section"><div class="section-head">${title}</div>${body}</div>`;
const gridRow = (cells) =>
  `<div class="data-row">${each(cells, (text) => `<div class="col"><div class="static-area">${text}</div></div>`)}</div>`;

export default (order) => ({
  head,
  body: `<header class="navbar">${named('Home, Selling, Stock, Manufacturing', (name) => `<a href="#">${name}</a>`)}<input placeholder="Search or type a command (Ctrl + G)" size="34"></header>
  <div class="page-head"><h3>${order.customer}</h3><span>Sales Order ${order.id}</span><span class="indicator-pill">${order.status}</span>${buttons(['Status', 'Create', 'Cancel'])}</div>
  <div class="layout"><div class="sidebar">${named('Assigned To, Attachments, Tags, Share', (name) => `<a href="#">${name} +</a>`)}</div><div class="form">
  ${section('Details', fields({ Customer: order.customer, Date: '12-11-2026', 'Order Type': 'Shopping Cart', 'Contact Email': order.email, 'Delivery Date': '16-11-2026', 'AWB Number': order.tracking }))}
  ${section('Items', `<div class="grid-heading-row">${gridRow(['No.', 'Item', 'Quantity', 'Rate (INR)', 'Amount (INR)'])}</div><div class="grid-body">${each(order.lines, (cells, index) => gridRow([index + 1, ...cells]))}</div>`)}
  ${section('Totals', fields({ 'Total Quantity': 5, 'Grand Total (INR)': order.total, 'Advance Paid': '₹ 5,000.00' }))}
  ${section('Activity', `<p>Arjun commented · 3 days ago<br>Wants the same lamp finish as in ${order.mentioned}.</p><p>Administrator submitted this document · 6 days ago</p>`)}</div></div>`,
});
