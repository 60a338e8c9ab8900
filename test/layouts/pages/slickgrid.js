import 'slickgrid/dist/styles/css/slick-alpine-theme.css';
import data from 'page-data';
import { SlickGrid } from 'slickgrid';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const host = mountBelow(data, statusTiles(data) + toolbar('Hledat objednávku', ['Export', 'Přidat objednávku']));
host.className = 'slick-container';
host.style.height = '520px';
const columns = [
  ...data.columns.map(({ title, field }) => ({ id: field, field, name: title, width: field === 'email' ? 250 : 140 })),
  { id: 'actions', field: 'id', name: 'Akce', width: 110, formatter: () => '<button type="button">Stornovat</button>' },
];
// Reordering columns needs a second library.
const grid = new SlickGrid(host, [], columns, { enableColumnReorder: false });
showFiltered(data, (rows) => {
  grid.setData(rows, true);
  grid.render();
});
readyWhen('.slick-cell');
