import '../node_modules/igniteui-grid-lite/node_modules/igniteui-webcomponents/themes/light/bootstrap.css';
import { IgcGridLite } from 'igniteui-grid-lite';
import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const WIDTHS = { id: '120px', customer: '220px', email: '320px' };
const column = ({ title, field }) =>
  `<igc-grid-lite-column field="${field}" header="${title}" width="${WIDTHS[field] ?? '140px'}" sortable></igc-grid-lite-column>`;

IgcGridLite.register();
const list = mountBelow(data, toolbar('Søk i ordrer', ['Eksporter', 'Ny ordre']));
list.innerHTML = `<igc-grid-lite style="height:600px">${each(data.columns, column)}</igc-grid-lite>`;
const grid = list.firstElementChild;
showFiltered(data, (rows) => {
  grid.data = rows;
});
readyWhen(() => grid.rows.length > 0);
