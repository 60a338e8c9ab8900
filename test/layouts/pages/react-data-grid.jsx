import 'react-data-grid/lib/styles.css';
import data from 'page-data';
import DataGrid, { SelectColumn } from 'react-data-grid';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const columns = [
  SelectColumn,
  ...data.columns.map(({ title, field }) => ({
    key: field,
    name: title,
    frozen: field === 'id',
    width: field === 'email' ? 280 : 160,
  })),
  { key: 'actions', name: '', width: 110, renderCell: () => <button type="button">Refundér</button> },
];
const root = createRoot(mountBelow(data, statusTiles(data) + toolbar('Søg i ordrer', ['Eksportér', 'Opret ordre'])));
showFiltered(data, (rows) =>
  root.render(<DataGrid columns={columns} rows={rows} rowKeyGetter={(row) => row.id} style={{ height: 520 }} />),
);
readyWhen('[role="gridcell"]');
