import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 Madefor, system-ui, sans-serif; color: #000624; background: #eceff3 } a { color: #116dff; text-decoration: none } .sQ1xa { width: 190px; padding: 18px; background: #131720 } .sQ1xa a { display: block; padding: 8px 0; color: #cfd0d2 } .sP7kd { flex: 1; padding: 14px 36px } h1 { margin: 0; font-size: 26px } .sR2 { display: flex; gap: 12px; align-items: center; padding: 3px 0 } .sGr { flex: 1 } button { padding: 8px 18px; border: 0; border-radius: 18px; background: #fff; color: #116dff } .sBd { padding: 2px 8px; border-radius: 2px; background: #c8e8d6; font-size: 11px; text-transform: uppercase }
  .sLy { display: grid; grid-template-columns: 2fr 1fr; gap: 20px; margin-top: 14px } .sCa { margin-bottom: 16px; border-radius: 8px; background: #fff } .sCh { padding: 10px 22px; border-bottom: 1px solid #dfe5eb; font-size: 17px; font-weight: 700 } .sCc { padding: 10px 22px } .sSe { color: #595d70; font-size: 13px } .sBl { margin-bottom: 14px } .sNu { width: 70px; text-align: right }
</style>`;
const card = (hook, title, body) =>
  `<div class="sCa" data-hook="${hook}"><div class="sCh"><span data-hook="title">${title}</span></div><div class="sCc">${body}</div></div>`;
const item = ([name, sku, price, quantity, total]) =>
  `<div class="sR2" data-hook="line-item"><img alt="" width="48" src="${photo(name)}"><div class="sGr"><div><span>${name}</span></div><span class="sSe">SKU: ${sku}</span></div><span class="sNu">${price}</span><span class="sNu">X ${quantity}</span><span class="sNu">${total}</span></div>`;
const sum = ([label, value]) =>
  `<div class="sR2"><div class="sGr"><span>${label}</span></div><div><span>${value}</span></div></div>`;
const block = (label, ...lines) =>
  `<div class="sBl"><div><span class="sSe">${label}</span></div>${each(lines, (line) => `<div><span>${line}</span></div>`)}</div>`;
const event = (text, time) => `<li class="sR2"><span class="sGr">${text}</span><span class="sSe">${time}</span></li>`;

export default (order) => ({
  head,
  body: `<div class="sQ1xa" data-hook="sidebar">${named('Home, Getting Paid, Sales, Catalog, Analytics, Inbox, Settings', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="sP7kd"><div class="sSe"><a href="#orders">Orders</a> › Order ${order.id}</div><div class="sR2"><h1>Order ${order.id}</h1><div class="sBd"><span>Paid</span></div><div class="sBd"><span>${order.status}</span></div><div class="sGr"></div><button type="button">More Actions ${icon('down')}</button></div><span>Placed on 12 Nov 2026, 19:42</span>
  <div class="sLy"><div>${card('items', 'Items (3)', `<div class="sR2"><b class="sGr">${order.status}</b><span>Tracking number: <a href="#track">${order.tracking}</a></span><a href="#edit">Edit</a></div>${each(order.lines, item)}`)}
  ${card('payment', 'Payment info', each(Object.entries({ Items: '£93.50', Shipping: '£4.95', Tax: '£0.00', '<b>Total</b>': `<b>${order.total}</b>`, 'Amount due': '£0.00' }), sum))}
  ${card('activity', 'Order activity', `<input placeholder="Add a note (Your customer won't see this)" size="50"><ul style="padding:0">${event('Shipping confirmation email was sent to the customer', '13 Nov, 11:08')}${event(`You added a note: Same gift wrap as on order #${order.mentioned}, please.`, '13 Nov, 09:15')}${event(`${order.customer} placed an order`, '12 Nov, 19:42')}</ul>`)}</div>
  <div>${card('info', 'Order info', block('Contact info', `<a href="#contact">${order.customer}</a>`, order.email) + block('Delivery method', 'Royal Mail Tracked 48', '2-3 working days') + block('Shipping address', order.customer, '14 Orchard Rise, Ludlow, SY8 1QT', 'United Kingdom', '07700 900412') + block('Billing address', 'Same as shipping'))}${card('tags', 'Tags', '<a href="#tags">+ Assign Tags</a>')}</div></div></div>`,
});
