import data from 'page-data';
import DataTable from 'react-data-table-component';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const columns = [
  ...data.columns.map(({ title, field }) => ({ name: title, selector: (row) => row[field], sortable: true })),
  { name: 'Ενέργειες', button: true, cell: () => <button type="button">Ακύρωση</button> },
];
const root = createRoot(mountBelow(data, statusTiles(data) + toolbar('Αναζήτηση', ['Εξαγωγή', 'Νέα παραγγελία'])));
showFiltered(data, (rows) => root.render(<DataTable columns={columns} data={rows} pagination selectableRows />));
readyWhen('#pagination-next-page');
