import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1a1a1a } a { color: #006aff; text-decoration: none } nav { width: 200px; padding: 16px; border-right: 1px solid #e5e5e5 } nav a { display: block; padding: 9px 0; color: inherit } main { flex: 1; padding: 16px 40px } button { padding: 9px 16px; border: 0; border-radius: 6px; background: #f2f2f2; color: #005ad9; font-weight: 600 } .sheet-header, .row { display: flex; gap: 12px; align-items: center } h1 { margin: 0 } .actions, .row__side { margin-left: auto } .pill { padding: 2px 10px; border-radius: 12px; background: #e5ffee; color: #007d2a } .columns { display: grid; grid-template-columns: 3fr 2fr; gap: 48px } h2 { margin: 22px 0 4px; font-size: 18px } .row { padding: 8px 0; border-bottom: 1px solid #eee } .row__label { font-weight: 600 } .row__subtext { color: #666 }
</style>`;
const row = (label, subtext, side = '', lead = '') =>
  `<div class="row">${lead}<div><div class="row__label">${label}</div>${subtext && `<div class="row__subtext">${subtext}</div>`}</div>${side && `<div class="row__side">${side}</div>`}</div>`;
const facts = (pairs) => each(Object.entries(pairs), ([label, value]) => row(label, value));
const section = (title, body) => `<section><h2>${title}</h2>${body}</section>`;
const item = ([name, variation, quantity, total]) =>
  row(`${name} × ${quantity}`, variation, total, `<img alt="" width="40" src="${photo(name)}">`);

export default (order) => ({
  head,
  body: `<nav><b>Wick & Ember</b>${named('Home, Items & services, Orders & payments, Customers, Reports, Banking, Settings', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><div class="sheet-header"><h1>Order ${order.id}</h1><span class="pill">${order.status}</span><div class="actions">${buttons(['Print', 'Issue refund'])}</div></div><div class="columns"><div>${section('Items (3)', each(order.lines, item) + each(Object.entries({ Subtotal: '$80.00', Shipping: '$9.00', 'Sales tax': '$7.12', Total: order.total }), ([label, value]) => row(label, '', value)))}${section('Payment', row('Visa 4417', 'Nov 9, 2026, 2:14 pm', order.total))}${section('Activity', row('Marked as shipped', 'Nov 10, 2026, 9:05 am') + row('Note added', `Same scent as order #${order.mentioned}. Please leave out the packing slip.`))}</div>
  <div>${section('Details', facts({ Created: 'Nov 9, 2026, 2:14 pm', Source: 'Square Online' }))}${section('Shipment', facts({ Recipient: `<a href="#customer">${order.customer}</a>`, Email: order.email, Phone: '(608) 555-0147', Address: '218 Alder Court, Madison, WI 53703', Carrier: 'USPS', 'Tracking number': order.tracking }))}</div></div></main>`,
});
