import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons, furnitureStyle, statusTiles, toolbar } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  table { width: 100%; border-collapse: collapse; margin-top: 12px } th { font-size: 12px; text-align: left } th, td { padding: 8px; border-bottom: 1px solid #ebeef1 }
  td a { display: flex; gap: 8px; color: #596171; text-decoration: none } .strong { font-weight: 600; color: #353a44 } .brand { font-size: 11px; color: #1a1f71 }
</style>`;
const TITLES = ['Amount', 'Status', 'Payment method', 'Description', 'Customer', 'Date'];

function line(row) {
  const cells = [
    `<span class="strong">${row.total}</span> <span>USD</span>`,
    `<span class="pill">${row.status}</span>`,
    `<span class="brand" role="img" aria-label="Visa">▰</span> <span>•••• ${row.postcode.slice(1)}</span>`,
    row.id,
    row.email,
    `${row.date.split(',')[0]}, ${1 + (row.number % 11)}:${10 + (row.number % 49)} PM`,
  ];
  return `<tr><td><input type="checkbox" aria-label="Select row"></td>${each(cells, (cell) => `<td><a href="#payments/${row.id}" tabindex="-1">${cell}</a></td>`)}<td><button type="button" aria-label="More options" aria-haspopup="menu">…</button></td></tr>`;
}

export default (data) => ({
  head,
  body: frame(
    data,
    `${toolbar('Search', ['Create payment', 'Export', 'Edit columns'])}${statusTiles(data)}
    ${buttons(['Date and time', 'Amount', 'Currency', 'Status', 'More filters'].map((name) => `⊕ ${name}`))}
    <table>
      <thead><tr><th><input type="checkbox" aria-label="Select all"></th>${each(TITLES, (title) => `<th><div><span>${title}</span></div></th>`)}<th></th></tr></thead>
      <tbody>${each(data.rows, line)}</tbody>
    </table>
    <p>${data.rows.length} results <button type="button" disabled>Previous</button> <button type="button" disabled>Next</button></p>`,
  ),
});
