import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.55 system-ui, sans-serif; color: #0e0e0e } a { color: inherit } p { margin: 0 } nav { width: 200px; min-height: 750px; padding: 24px; border-right: 1px solid #e7e7e7 } nav a { display: block; padding: 8px 0; text-decoration: none } main { flex: 1; padding: 20px 40px } h1 { margin: 0; font-weight: 500 } h3 { margin: 18px 0 6px; font-size: 16px } button { padding: 8px 12px; border: 0; background: #f2f2f2 } .css-1row { display: flex; gap: 14px; align-items: center; padding: 3px 0 } .css-1grow { flex: 1 } .css-1dim { color: #666 } .css-1cols { display: grid; grid-template-columns: 1fr 270px; gap: 50px } .css-1tag { padding: 2px 8px; background: #e3f4ea } .css-1field { margin-bottom: 12px }
</style>`;
const field = (label, ...lines) =>
  `<div class="css-1field"><p class="css-1dim">${label}</p>${each(lines, (line) => `<p>${line}</p>`)}</div>`;
const split = (label, value) => `<div class="css-1row"><div class="css-1grow">${label}</div><div>${value}</div></div>`;
const item = ([name, sku, price, quantity, total]) =>
  `<div class="css-1row"><img alt="" width="52" src="${photo(name)}"><div class="css-1grow"><p>${name}</p><p class="css-1dim">${sku}</p></div><div class="css-1dim">${quantity} × ${price}</div><div>${total}</div></div>`;

export default (order) => ({
  head,
  body: `<nav><h3>Selling</h3>${named('Orders, Products, Inventory, Customers, Discounts, Product Waitlists', (name) => `<a href="#">${name}</a>`)}</nav>
  <main><a href="#orders">‹ Orders</a><div class="css-1row"><h1>Order ${order.id}</h1><span class="css-1tag">Paid</span><span class="css-1tag">${order.status}</span><span class="css-1grow"></span>${buttons(['Print', 'Issue refund'])}</div><p class="css-1dim">Nov 10, 2026, 9:27 AM</p>
  <div class="css-1cols"><div><h3>Items</h3><div>${each(order.lines, item)}</div><h3>Payment summary</h3><div>${split('Subtotal', '$126.00')}${split('Shipping', '$9.50')}${split('Tax', '$8.35')}${split('<b>Total</b>', `<b>${order.total}</b>`)}</div>
  <h3>Fulfillment</h3>${field('Shipping method', 'USPS Priority Mail')}${field('Tracking number', `<a href="#tracking">${order.tracking}</a>`)}<h3>Notes</h3><p>Match the glaze to the bowls from order #${order.mentioned} if we can.</p></div>
  <div><h3>Customer</h3>${field('Contact', `<a href="#profile">${order.customer}</a>`, order.email, '(207) 555-0164')}${field('Ship to', order.customer, '72 Harbor View Rd', 'Camden, ME 04843', 'United States')}${field('Payment method', 'Visa ending in 4417')}</div></div></main>`,
});
