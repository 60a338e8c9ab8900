import '@atlaskit/css-reset';
import DynamicTable from '@atlaskit/dynamic-table';
import Lozenge from '@atlaskit/lozenge';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const APPEARANCES = ['default', 'moved', 'inprogress', 'success', 'removed'];
const CELLS = {
  id: (row) => <a href={`#/browse/${row.id}`}>{row.id}</a>,
  status: (row) => <Lozenge appearance={APPEARANCES[row.stage]}>{row.status}</Lozenge>,
};
const head = {
  cells: data.columns.map(({ title, field }) => ({
    key: field,
    content: title,
    isSortable: ['id', 'customer', 'status'].includes(field),
  })),
};
const tableRow = (row) => ({
  key: row.id,
  cells: data.columns.map(({ field }) => ({ key: row[field], content: CELLS[field]?.(row) ?? row[field] })),
});

const frame = { title: 'Orders · Wattle Workwear', nav: ['Your work', 'Orders', 'Returns', 'Dashboards'] };
const root = createRoot(mountBelow(frame, statusTiles(data) + toolbar('Search orders', ['Share', 'Export'])));
showFiltered(data, (rows) =>
  root.render(
    <DynamicTable key={rows.length} head={head} rows={rows.map(tableRow)} rowsPerPage={12} defaultPage={1} />,
  ),
);
readyWhen('tbody a');
