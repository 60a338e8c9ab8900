import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons, furnitureStyle, tabs, toolbar } from '../lib/furniture.js';

const head = `${frameStyle}${furnitureStyle}<style>
  ul, dl, dd, h3 { margin: 0; padding: 0; list-style: none } .grid { display: grid; grid-template-columns: repeat(3, 1fr); gap: 20px }
  .rounded-xl { border: 1px solid #e5e7eb; border-radius: 12px } .flex { display: flex; justify-content: space-between; gap: 12px }
  .p-4 { padding: 10px 16px } .py-1 { padding: 3px 0 } .bg-gray-50 { background: #f9fafb } .text-gray-500 { color: #6b7280 }
</style>`;

export default (data) => {
  const fact = (row, { title, field }) =>
    row[field] &&
    `<div class="flex py-1"><dt class="text-gray-500">${title}</dt><dd>${field === 'status' ? `<span class="pill">${row.status}</span>` : row[field]}</dd></div>`;
  const card = (row) => `
    <li class="rounded-xl">
      <div class="flex p-4 bg-gray-50"><h3><a href="#tilaukset/${row.number}">Tilaus ${row.id}</a></h3><button type="button" aria-label="Avaa valikko" aria-haspopup="menu">…</button></div>
      <dl class="p-4">${each(data.columns.slice(1), (column) => fact(row, column))}</dl>
      <ul class="p-4 text-gray-500">${each(row.lines, ({ name, quantity }) => `<li>${quantity} × ${name}</li>`)}</ul>
      <div class="p-4">${buttons(row.stage < 2 ? ['Merkitse lähetetyksi', 'Peru'] : ['Hyvitä'])}</div>
    </li>`;
  return {
    head,
    body: frame(
      data,
      `${tabs(['Kaikki', ...data.statuses])}${toolbar('Hae tilauksia', ['Vie', 'Uusi tilaus'])}<ul role="list" class="grid">${each(data.rows, card)}</ul>`,
    ),
  };
};
