import { each } from '../../corpus/lib/page.js';

const head = `<style>
  body { margin: 0 0 0 88px; font: 14px/1.4 sans-serif; color: #41362f } a { color: #007bdb }
  .admin__menu { position: fixed; inset: 0 auto 0 0; width: 88px; background: #373330 }
  .admin__menu a { display: block; padding: 18px 0; text-align: center; color: #aaa6a0; font-size: 11px }
  main { padding: 0 30px 30px } .page-actions { background: #f8f8f8; padding: 12px; text-align: right }
  section { display: grid; grid-template-columns: 1fr 1fr; gap: 8px 40px; margin-top: 20px }
  .admin__page-section-title { grid-column: 1 / -1; font-size: 19px; border-bottom: 1px solid #ccc }
  .title { font-weight: 600; font-size: 16px } table { width: 100%; border-collapse: collapse } .data-table { grid-column: 1 / -1 }
  th, td { padding: 6px 10px; text-align: left } tr:nth-child(odd) { background: #f1f1f1 } address { font-style: normal }
</style>`;
const section = (title, content) =>
  `<section class="admin__page-section"><div class="admin__page-section-title"><span>${title}</span></div>${content}</section>`;
const item = (title, content) =>
  `<div class="admin__page-section-item"><div class="admin__page-section-item-title"><span class="title">${title}</span></div>${content}</div>`;
const facts = (pairs, tag = 'th') =>
  `<table class="admin__table-secondary">${each(Object.entries(pairs), ([label, value]) => `<tr><${tag}>${label}</${tag}><td><span>${value}</span></td></tr>`)}</table>`;
const line = ({ name, sku, price, quantity, total }) => `
  <tbody><tr>
    <td><div class="product-title">${name}</div><div><span>SKU:</span> ${sku}</div></td><td>Shipped</td><td>${price}</td>
    <td><table class="qty-table">${each(['Ordered', 'Invoiced', 'Shipped'], (step) => `<tr><th>${step}</th><td>${quantity}</td></tr>`)}</table></td>
    <td>${total}</td>
  </tr></tbody>`;

export default (order) => {
  const address = `<address>${[order.customer, ...order.address].join('<br>')}</address>`;
  const sections = [
    section(
      'Order &amp; Account Information',
      item(
        `Order # ${order.id} (The order confirmation email was sent)`,
        facts({
          'Order Date': order.date,
          'Order Status': order.status,
          'Purchased From': 'Main Website<br>Default Store View',
        }),
      ) +
        item(
          'Account Information',
          facts({
            'Customer Name': `<a href="#customer">${order.customer}</a>`,
            Email: `<a href="mailto:${order.email}">${order.email}</a>`,
            'Customer Group': 'General',
          }),
        ),
    ),
    section('Address Information', item('Billing Address', address) + item('Shipping Address', address)),
    section(
      'Payment &amp; Shipping Method',
      item('Payment Information', '<div>Credit Card</div><div>The order was placed using USD.</div>') +
        item(
          'Shipping &amp; Handling Information',
          `<strong>Federal Express - Ground</strong>${facts({ 'Tracking Number': order.tracking })}`,
        ),
    ),
    section(
      'Items Ordered',
      `<table class="data-table"><thead><tr>${each(['Product', 'Item Status', 'Price', 'Qty', 'Row Total'], (title) => `<th><span>${title}</span></th>`)}</tr></thead>${each(order.lines, line)}</table>`,
    ),
    section(
      'Order Total',
      item(
        'Notes for this Order',
        `<label for="comment">Comment</label><br><textarea id="comment"></textarea><ul class="note-list"><li><span>Nov 11, 2026</span> | <span>Customer Not Notified</span><div>${order.note}</div></li></ul>`,
      ) + item('Order Totals', facts(order.totals, 'td')),
    ),
  ];
  return {
    head,
    body: `
      <nav class="admin__menu">${each(['Dashboard', 'Sales', 'Catalog', 'Customers', 'Reports'], (name) => `<a href="#">${name}</a>`)}</nav>
      <main>
        <h1 class="page-title">#${order.id}</h1>
        <div class="page-actions">${each(['Back', 'Send Email', 'Credit Memo', 'Reorder'], (name) => `<button type="button">${name}</button> `)}</div>
        ${sections.join('')}
        <div id="order_history" style="display:none">${facts({ 'Order Status': 'Pending Payment' })}</div>
      </main>`,
  };
};
