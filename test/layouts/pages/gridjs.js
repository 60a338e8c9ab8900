import 'gridjs/dist/theme/mermaid.css';
import { Grid, h } from 'gridjs';
import { deDE } from 'gridjs/l10n';
import data from 'page-data';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow } from '../lib/furnished.js';
import { statusTiles } from '../lib/furniture.js';

new Grid({
  columns: [
    ...data.columns.map(({ title, field }) => ({ id: field, name: title })),
    { id: 'actions', name: 'Aktionen', sort: false, formatter: () => h('button', { type: 'button' }, 'Erstatten') },
  ],
  data: data.rows,
  search: true,
  sort: true,
  pagination: true,
  language: deDE,
}).render(mountBelow(data, statusTiles(data)));
readyWhen('td[data-column-id]');
