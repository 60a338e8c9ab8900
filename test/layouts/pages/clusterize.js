import 'clusterize.js/clusterize.css';
import Clusterize from 'clusterize.js';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const host = mountBelow(data, statusTiles(data) + toolbar('Caută comenzi', ['Exportă', 'Generează AWB']));
host.innerHTML = `<style>
  table { width: 100%; table-layout: fixed; border-collapse: collapse } #scrollArea { max-height: 470px }
  th, td { height: 36px; padding: 0 6px; text-align: left; white-space: nowrap; box-shadow: inset 0 -1px #e5e7eb }
</style>
<div class="clusterize">
  <table><thead><tr>${each(data.columns, ({ title }) => `<th>${title}</th>`)}<th>Acțiuni</th></tr></thead></table>
  <div id="scrollArea" class="clusterize-scroll"><table><tbody id="contentArea" class="clusterize-content"></tbody></table></div>
</div>`;
const cell = (row, field) => (field === 'id' ? `<a href="#comenzi/${row.number}">${row.id}</a>` : row[field]);
const markup = (row) =>
  `<tr>${each(data.columns, ({ field }) => `<td>${cell(row, field)}</td>`)}<td><button type="button">Stornează</button></td></tr>`;
const list = new Clusterize({ rows: data.rows.map(markup), scrollId: 'scrollArea', contentId: 'contentArea' });
showFiltered(data, (rows) => list.update(rows.map(markup)));
readyWhen('#contentArea a');
