import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1b2437; background: #f6f8fb } a { color: #175cff; text-decoration: none } nav { flex: 0 0 160px; min-height: 96vh; padding: 16px 18px; background: #fff } nav a { display: block; padding: 9px 0; color: inherit } main { flex: 1; padding: 14px 26px } button { padding: 6px 12px } header { display: flex; gap: 12px; align-items: center } h1 { margin: 8px 0; font-size: 22px } .chip { margin-right: auto; padding: 2px 10px; border-radius: 12px; background: #d9f5e3 } section { margin-top: 14px; padding: 14px 18px; border: 1px solid #e1e6ef; border-radius: 8px; background: #fff } h2 { margin: 0 0 8px; font-size: 16px } h6, p { margin: 0 } h6 { color: #667085; font-size: 12px } .summary { display: flex; justify-content: space-between } .split { display: grid; grid-template-columns: 1fr 320px; gap: 14px } table { width: 100%; border-collapse: collapse } th, td { padding: 7px 0; border-bottom: 1px solid #edf0f5; text-align: left }
</style>`;
const section = (title, body) => `<section><h2>${title}</h2>${body}</section>`;
const facts = (pairs) =>
  `<div class="summary">${each(Object.entries(pairs), ([label, value]) => `<div><h6>${label}</h6><p>${value}</p></div>`)}</div>`;
const items = ({ lines }) =>
  `<table><thead><tr>${named('Item, SKU, Quantity', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(lines, (cells) => `<tr>${each(cells, (text) => `<td>${text}</td>`)}</tr>`)}</tbody></table>`;

export default (order) => ({
  head,
  body: `<nav><b>ShipBob</b>${named('Home, Orders, Inventory, Returns, Analytics, Billing', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><a href="#orders">‹ Back to orders</a><header><h1>Order ${order.id}</h1><span class="chip">${order.status}</span>${buttons(['Copy order', 'Create return', 'File a claim'])}</header>
  <section>${facts({ 'Import Date': '11/12/2026 9:42 AM', Channel: 'Shopify', 'Ship Option': 'Standard', 'Fulfillment Center': 'Cicero (IL)', 'Fulfillment Cost': order.total })}</section>
  <div class="split"><div>${section('Shipment', facts({ Carrier: 'USPS Ground Advantage', 'Tracking Number': `<a href="#track">${order.tracking}</a>`, Weight: '1 lb 14 oz' }))}${section('Items', items(order))}${section(
    'Timeline',
    named(
      'Label created 11/13/2026 10:20 AM, Packed 11/13/2026 10:12 AM, Picked 11/13/2026 8:55 AM',
      (text) => `<p>${text}</p>`,
    ),
  )}</div>
  <div>${section('Recipient', `<p><b>${order.customer}</b></p><p>418 Larkspur Ave<br>Madison, WI 53704</p><p>${order.email}</p>`)}${section('Notes', `<p>Customer moved since order ${order.mentioned}. New address confirmed by phone.</p>`)}</div></div></main>`,
});
