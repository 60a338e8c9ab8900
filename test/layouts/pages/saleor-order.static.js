import { each } from '../../corpus/lib/page.js';
import { menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.45 Inter, system-ui, sans-serif; color: #0c0d0e } a { color: #056dff; text-decoration: none } p, h2 { margin: 0 } h2 { margin-bottom: 6px; font-size: 17px } aside { width: 190px; min-height: 770px; padding: 15px; background: #f6f7f9 } aside a { display: block; padding: 8px 0; color: inherit } main { flex: 1 } ._1top { display: flex; gap: 12px; align-items: center; padding: 14px 24px; border-bottom: 1px solid #e5e8eb } ._1cols { display: grid; grid-template-columns: 1fr 310px } ._1side { border-left: 1px solid #e5e8eb } ._1card { padding: 12px 24px } ._1split { display: flex; justify-content: space-between; align-items: center } ._1dim { color: #6b7785; font-size: 13px } ._1pill { padding: 2px 10px; border-radius: 12px; background: #d7f5d7 }
  button { padding: 5px 10px; border: 1px solid #d6dbe0; border-radius: 8px; background: #fff } table { width: 100%; border-collapse: collapse } th { color: #6b7785; font-weight: 400; text-align: left } ._1lines td, ._1lines th { padding: 6px 0; border-bottom: 1px solid #e5e8eb } ._1lines img { vertical-align: middle } td:last-child, th:last-child { text-align: right }
</style>`;
const money = (value) => `<span><span class="_1dim">USD</span> ${value}</span>`;
const card = (title, body, action) =>
  `<div class="_1card"><div class="_1split"><h2>${title}</h2>${action ? `<button type="button">${action}</button>` : ''}</div><div>${body}</div></div>`;
const texts = (...lines) => each(lines, (line) => `<p>${line}</p>`);
const item = ([name, sku, price, quantity, total]) =>
  `<tr><td><img alt="" width="32" src="${photo(name)}"> ${name}</td><td>${sku}</td><td>${quantity}</td><td>${money(price)}</td><td>${money(total)}</td></tr>`;
const sum = ([label, note, value]) =>
  `<tr><td>${label}</td><td class="_1dim">${note}</td><td>${money(value)}</td></tr>`;
const event = ([text, time]) => `<div class="_1split"><span>${text}</span><span class="_1dim">${time}</span></div>`;

export default (order) => ({
  head,
  body: `<aside><b>Dashboard</b>${named('Home, Catalog, Orders, Customers, Discounts, Translations, Configure', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <main><div class="_1top"><button type="button" aria-label="Back">‹</button><span style="font-size:20px">Order ${order.id}</span><div class="_1pill"><span>${order.status}</span></div><span class="_1dim">Nov 9, 2026 2:14 PM</span></div>
  <div class="_1cols"><div>${card(`Fulfilled (4) <span class="_1dim">${order.id}-1</span>`, `<table class="_1lines"><thead><tr>${named('Product, SKU, Quantity, Price, Total', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, item)}</tbody></table>${texts('<span class="_1dim">Fulfilled from:</span> Americas', `<span class="_1dim">Tracking Number:</span> <span>${order.tracking}</span>`)}`, 'Edit tracking')}
  ${card(
    'Payment summary',
    `<table><tbody>${each(
      [
        ['Subtotal', '4 items', '175.00'],
        ['Shipping', 'UPS Ground', '12.40'],
        ['Taxes', 'does not apply', '0.00'],
        ['<b>Total</b>', '', order.total],
        ['Captured amount', '', order.total],
        ['Outstanding balance', '', '0.00'],
      ],
      sum,
    )}</tbody></table>`,
    'Refund',
  )}
  ${card(
    'Order History',
    `<p><input size="50" placeholder="Leave your note here..."> <button type="button">Send</button></p>${each(
      [
        [`Note: first attempt (#${order.mentioned}) was cancelled after the card was declined.`, '6 days ago'],
        ['Fulfilled 4 items', '7 days ago'],
        ['Order was fully paid', '9 days ago'],
        ['Order was placed', '9 days ago'],
      ],
      event,
    )}`,
  )}</div>
  <div class="_1side">${card('Customer', texts(order.customer, '<a href="#customer">View Profile</a>'))}${card('Contact Information', texts(`<a href="mailto:${order.email}">${order.email}</a>`))}${card('Shipping Address', texts(order.customer, '+1 608 555 0139', '418 Juniper Court', '53703 Madison', 'WI, United States of America'), 'Edit')}${card('Billing Address', texts('Same as shipping address'), 'Edit')}${card('Sales channel', '<a href="#channel">Channel-USD</a>')}${card('Invoices', texts('No invoices to be shown'), 'Generate')}</div></div></main>`,
});
