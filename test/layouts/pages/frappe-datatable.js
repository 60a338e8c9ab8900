import 'frappe-datatable/dist/frappe-datatable.css';
import DataTable from 'frappe-datatable/dist/frappe-datatable.cjs.js';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 13px Inter, system-ui, sans-serif; color: #383838 } a { color: inherit; text-decoration: none } .navbar, .page-head { display: flex; gap: 12px; align-items: center; padding: 0 28px } .navbar { height: 48px; border-bottom: 1px solid #ededed } .navbar ul { display: flex; flex: 1; gap: 12px; padding: 0; list-style: none } .navbar li::before { content: '› ' }
  .page-head h3 { flex: 1; font-size: 20px } .btn { padding: 6px 10px; border: 0; border-radius: 8px } .btn:last-child { background: #171717; color: #fff } #list { margin: 0 28px } #list .dt-scrollable { height: 560px } .indicator { padding: 2px 8px; border-radius: 10px }
</style><header class="navbar"><b>Duka la Kilima</b><ul>${named('Mauzo, Ripoti, Oda', (name) => `<li><a href="#">${name}</a></li>`)}</ul><a href="#">Msaada</a>${icon('bell')}${icon('user')}</header>
<div class="page-head"><h3>Oda za Wateja</h3><button class="btn" type="button">Pakua</button><button class="btn" type="button">+ Ongeza Oda</button></div><div id="list"></div>`);
const TINTS = ['#fff1e7', '#fff7d3', '#edf6fd', '#e4f5e9', '#fff0f0'];
const WIDTHS = { id: 190, customer: 180, tracking: 150 };
const FORMATS = {
  id: (id) => `<a href="#oda/${id}"><b>${id}</b></a>`,
  status: (status) =>
    `<span class="indicator" style="background:${TINTS[data.statuses.indexOf(status)]}">${status}</span>`,
};

const table = new DataTable(list, {
  columns: data.columns.map(({ title, field }) => ({
    name: title,
    id: field,
    width: WIDTHS[field] ?? 118,
    align: field === 'total' ? 'right' : 'left',
    editable: false,
    format: FORMATS[field],
  })),
  data: data.rows.map((row) => data.columns.map(({ field }) => row[field])),
  inlineFilters: true,
  checkboxColumn: true,
  noDataMessage: 'Hakuna oda',
});
table.columnmanager.toggleFilter(true);
readyWhen('.indicator');
