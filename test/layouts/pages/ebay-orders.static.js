import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons, furnitureStyle, toolbar } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  .sh-layout { display: grid; grid-template-columns: 150px 1fr; gap: 16px } .side-nav a { display: block; padding: 6px 0; color: inherit }
  table { width: 100%; border-collapse: collapse } th, td { padding: 6px 8px; text-align: left; vertical-align: top }
  .order-info { border-top: 1px solid #c7c7c7 } .secondary { color: #707070; font-size: 12px }
</style>`;
const HEADERS = ['Actions', 'Order', 'Status', 'Quantity', 'Total', 'Date sold', 'Tracking'];
const ACTIONS = ['Send reminder', 'Buy postage label', 'Leave feedback', 'Leave feedback', 'Relist'];

const item = (row, { name, quantity }, index) => `
  <tr class="item-info"><td></td><td></td>
    <td colspan="2"><a href="#itm">${name}</a> <span class="secondary">(${256100000000 + row.number * 613 + index})</span></td>
    <td>${quantity} <span class="secondary">(${4 + index * 3} available)</span></td><td colspan="3"></td>
  </tr>`;
const order = (row) => `
  <tr class="order-info">
    <td><input type="checkbox" aria-label="Select order ${row.id}"></td>
    <td>${buttons([ACTIONS[row.stage]])}</td>
    <td><a href="#details/${row.id}">${row.id}</a><div><span>${row.customer}</span> <a class="secondary" href="#usr">${row.email.slice(0, 3)}_${row.postcode}</a></div></td>
    <td><b>${row.status}</b></td><td></td><td>${row.total}</td><td>${row.date}</td>
    <td>${row.tracking ? `<a href="#track">${row.tracking}</a>` : '<button type="button">Add tracking</button>'}</td>
  </tr>${each(row.lines, (line, index) => item(row, line, index))}`;

export default (data) => ({
  head,
  body: frame(
    data,
    `<div class="sh-layout">
      <nav class="side-nav">${each(['All orders', ...data.statuses, 'Returns'], (name) => `<a href="#">${name}</a>`)}</nav>
      <div>
        ${toolbar('Buyer username, order number', ['Search', 'Reset'])}
        <div class="bar"><b>Results: 1-${data.rows.length} of ${data.rows.length}</b>${buttons(['Postage', 'Print', 'Download report'])}</div>
        <table>
          <thead><tr><th><input type="checkbox" aria-label="Select all"></th>${each(HEADERS, (title) => `<th scope="col">${title}</th>`)}</tr></thead>
          <tbody>${each(data.rows, order)}</tbody>
        </table>
        <p><label>Items per page <select><option>50</option><option>100</option><option>200</option></select></label></p>
      </div>
    </div>`,
  ),
});
