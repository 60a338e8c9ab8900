import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/20px Inter, system-ui, sans-serif; color: #18181b; background: #fafafa } h1, h2, p { margin: 0 } h1 { font-size: 18px } h2 { font-size: 15px } a { color: inherit; text-decoration: none } button { border: 0; background: none }
  .flex { display: flex; gap: 10px } .flex-col { flex-direction: column } .items-center { align-items: center } .justify-between { justify-content: space-between } .h-screen { height: 100vh } .flex-1 { flex: 1 } .overflow-auto { overflow: auto } .w-rail { width: 170px; padding: 14px; border-right: 1px solid #e4e4e7 } .w-side { width: 430px } .p-3 { padding: 12px } .px-6 { padding: 10px 20px } .grid-cols-2 { display: grid; grid-template-columns: 1fr 1.6fr }
  .shadow-elevation-card-rest { border-radius: 8px; background: #fff; box-shadow: 0 0 0 1px #0001, 0 1px 2px #0002 } .divide-y > * + * { border-top: 1px solid #e4e4e7 } .text-ui-fg-subtle { color: #52525b } .text-ui-fg-interactive { color: #3b82f6 } .badge { padding: 0 6px; border: 1px solid #e4e4e7; border-radius: 6px; font-size: 12px } .badge i { display: inline-block; width: 8px; height: 8px; margin-right: 5px; background: #10b981 }
</style>`;
const badge = (text) => `<span class="badge"><i></i>${text}</span>`;
const container = (title, badges, body) =>
  `<div class="shadow-elevation-card-rest divide-y"><div class="flex items-center justify-between px-6">${title}<div class="flex items-center">${each(badges, badge)}<button type="button" aria-haspopup="menu">${icon('more')}</button></div></div>${body}</div>`;
const field = (label, value) =>
  `<div class="text-ui-fg-subtle grid-cols-2 px-6"><p>${label}</p><div>${value}</div></div>`;
const cost = (label, value) =>
  `<div class="text-ui-fg-subtle flex justify-between"><p>${label}</p><p>${value}</p></div>`;
const item = ([name, sku, variant, ...figures]) =>
  `<div class="flex items-center px-6"><img width="30" alt="" src="${photo(name)}"><div class="flex-1"><p><b>${name}</b></p><p class="text-ui-fg-subtle">${sku} ${icon('copy', 12)}</p><p class="text-ui-fg-subtle">${variant}</p></div>${each(figures, (figure) => `<div style="width:70px;text-align:right"><span>${figure}</span></div>`)}</div>`;
const event = ([title, when, text]) =>
  `<div><div class="flex justify-between"><p><b>${title}</b></p><p class="text-ui-fg-subtle">${when}</p></div><p class="text-ui-fg-subtle">${text}</p></div>`;

export default (order) => ({
  head,
  body: `<div id="medusa"><div class="flex h-screen"><aside class="w-rail flex flex-col"><b>Corrib Woollens</b>${named('Orders, Products, Inventory, Customers, Promotions, Price Lists', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <div class="flex-1 overflow-auto"><div class="flex justify-between p-3 text-ui-fg-subtle"><ol class="flex" style="margin:0;padding:0;list-style:none"><li><a href="#">Orders</a> ▸</li><li>${order.id}</li></ol>${icon('bell')}</div><main class="flex p-3"><div class="flex flex-col flex-1">
    ${container(`<div><div class="flex items-center"><h1>${order.id}</h1>${icon('copy', 14)}</div><p class="text-ui-fg-subtle">Nov 14, 2026 11:52 AM from Webshop</p></div>`, ['Captured', order.status], '')}
    ${container('<h2>Summary</h2>', [], `<div>${each(order.lines, item)}</div><div class="px-6">${cost('Item Subtotal', '€ 206.00')}${cost('Shipping Subtotal', '€ 6.95')}${cost('Order Total', order.total)}</div><div class="px-6">${cost('Paid Total', order.total)}${cost('Outstanding amount', '€ 0.00 EUR')}</div>`)}
    ${container('<h2>Payments</h2>', ['Captured'], `<div class="flex justify-between px-6"><p>#9QK4T2M</p><p>14 Nov, 2026, 11:52:40</p><p>Stripe</p><p>€ 212.95</p><button type="button">Refund</button></div>`)}
    ${container(
      '<h2>Fulfillment #1</h2>',
      [order.status],
      field(
        'Items',
        each(order.lines, (line) => `<p>${line[4]} ${line[0]}</p>`),
      ) +
        field('Shipping from', '<a class="text-ui-fg-interactive" href="#location">Galway warehouse</a>') +
        field('Provider', 'An Post') +
        field('Tracking', `<a class="text-ui-fg-interactive" href="#track">${order.tracking}</a>`),
    )}
  </div><div class="flex flex-col w-side">
    ${container('<h2>Customer</h2>', [], field('ID', `<a href="#customer">${order.customer}</a>`) + field('Contact', `<p style="overflow-wrap:anywhere">${order.email}</p><p>+353 20 915 0142</p>`) + field('Shipping address', `${order.customer}<br>14 Sea Road<br>Galway H91 X2R7<br>Ireland`) + field('Billing address', 'Same as shipping address'))}
    ${container(
      '<h2>Activity</h2>',
      [],
      `<div class="flex flex-col px-6">${each(
        [
          ['Items shipped', '2 days ago', '3 items'],
          ['Note added', '3 days ago', `Sized up after the return on ${order.mentioned}. Add a gift card.`],
          ['Payment captured', '4 days ago', order.total],
          ['Order placed', '4 days ago', order.total],
        ],
        event,
      )}</div>`,
    )}
  </div></main></div></div></div>`,
});
