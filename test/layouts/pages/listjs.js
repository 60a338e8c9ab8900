import 'bootstrap/dist/css/bootstrap.min.css';
import List from 'list.js';
import data from 'page-data';
import { contains, each, readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, menuIcon, named } from '../lib/parts.js';

const TONES = ['secondary', 'warning', 'info', 'success', 'danger'];
const cell = (row, field) =>
  ({
    id: `<th scope="row"><a class="id" href="#pontun-${row.number}">${row.id}</a></th>`,
    status: `<td><span class="status badge text-bg-${TONES[row.stage]}">${row.status}</span></td>`,
  })[field] ?? `<td class="${field}">${row[field]}</td>`;
const line = (row) =>
  `<tr>${each(data.columns, ({ field }) => cell(row, field))}<td><button type="button" class="btn btn-sm py-0" aria-label="Breyta">${icon('edit')}</button></td></tr>`;

const list =
  draw(`<style>.sort { cursor: pointer } .pagination a { display: block; padding: 4px 12px; border: 1px solid #dee2e6; text-decoration: none } .pagination .active a { background: #0d6efd; color: #fff }</style>
<div class="d-flex bg-body-tertiary min-vh-100 small"><nav class="nav flex-column p-3 bg-white border-end"><span class="h5">Ullarbúðin</span>${named('Yfirlit, Pantanir, Sendingar, Viðskiptavinir, Skýrslur', (name, index) => `<a class="nav-link px-0 text-body" href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <div class="flex-grow-1 p-3"><h1 class="h4">Pantanir</h1><div class="card" id="list">
    <div class="card-header d-flex justify-content-between"><input class="form-control form-control-sm w-25" placeholder="Leita"><button type="button" class="btn btn-sm btn-primary">Ný pöntun</button></div>
    <div class="table-responsive"><table class="table align-middle mb-0"><thead><tr>${each(data.columns, ({ title, field }) => `<th class="sort" data-sort="${field}">${title}</th>`)}<th></th></tr></thead><tbody class="list">${each(data.rows, line)}</tbody></table></div>
    <div class="card-footer"><ul class="pagination justify-content-end mb-0"></ul></div>
  </div></div></div>`);

const orders = new List(list, { valueNames: data.columns.map(({ field }) => field), page: 12, pagination: true });
// The library's own search finds nothing once the text holds a "#" or a dot.
list
  .querySelector('input')
  .addEventListener('input', ({ target }) =>
    orders.filter((item) => contains(data.columns, target.value)(item.values())),
  );
readyWhen(() => orders.visibleItems.length);
