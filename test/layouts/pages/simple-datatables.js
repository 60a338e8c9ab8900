import '../node_modules/simple-datatables/dist/style.css';
import data from 'page-data';
import { DataTable } from 'simple-datatables';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow } from '../lib/furnished.js';
import { statusTiles } from '../lib/furniture.js';

document.dir = 'rtl';
const host = mountBelow(data, statusTiles(data));
const cell = (row, field) => (field === 'status' ? `<span class="pill">${row.status}</span>` : row[field]);
const markup = (row) =>
  `<tr>${each(data.columns, ({ field }) => `<td>${cell(row, field)}</td>`)}<td><button type="button">זיכוי</button></td></tr>`;
host.innerHTML = `<style>.datatable-table > thead > tr > th, .datatable-table th .datatable-sorter { text-align: start }</style><table>
  <thead><tr>${each(data.columns, ({ title }) => `<th>${title}</th>`)}<th>פעולות</th></tr></thead>
  <tbody>${each(data.rows, markup)}</tbody>
</table>`;
new DataTable(host.querySelector('table'), {
  labels: {
    placeholder: 'חיפוש...',
    perPage: 'רשומות בעמוד',
    noResults: 'לא נמצאו תוצאות',
    info: 'מציג {start} עד {end} מתוך {rows} רשומות',
  },
});
readyWhen('.datatable-pagination button');
