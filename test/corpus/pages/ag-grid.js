import 'bootstrap/dist/css/bootstrap.min.css';
import { AllCommunityModule, createGrid, ModuleRegistry } from 'ag-grid-community';
import data from 'page-data';
import { readyWhen } from '../lib/page.js';
import { badge, filters, shell } from './shell.js';

const EXTRAS = {
  id: { pinned: 'left', width: 140, cellRenderer: ({ value }) => `<a href="#order">${value}</a>` },
  status: { cellRenderer: (cell) => badge(cell.data) },
  email: { width: 280 },
  tracking: { width: 240 },
};

document.getElementById('root').innerHTML = shell({
  brand: 'Parcelbase',
  heading: 'All orders',
  content: `${filters(data.statuses)}<div id="grid" style="height:620px"></div>`,
});
ModuleRegistry.registerModules([AllCommunityModule]);
createGrid(document.getElementById('grid'), {
  rowData: data.rows,
  columnDefs: data.columns.map(({ title, field }) => ({ headerName: title, field, ...EXTRAS[field] })),
  defaultColDef: { width: 170, filter: true },
  rowSelection: { mode: 'multiRow' },
  selectionColumnDef: { pinned: 'left' },
});
readyWhen('.ag-cell .badge');
