import 'primereact/resources/themes/lara-light-teal/theme.css';
import data from 'page-data';
import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import { Tag } from 'primereact/tag';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const SEVERITIES = ['secondary', 'warning', 'info', 'success', 'danger'];
const WIDTHS = { customer: '19%', tracking: '20%' };
const tag = (row) => <Tag value={row.status} severity={SEVERITIES[row.stage]} />;

const root = createRoot(
  mountBelow(data, statusTiles(data) + toolbar('Bestellungen durchsuchen', ['Exportieren', 'Pickliste'])),
);
showFiltered(data, (rows) =>
  root.render(
    <DataTable
      value={rows}
      dataKey="id"
      size="small"
      scrollable
      scrollHeight="530px"
      virtualScrollerOptions={{ itemSize: 46 }}
    >
      {data.columns.map(({ title, field }) => (
        <Column
          key={field}
          field={field}
          header={title}
          body={field === 'status' ? tag : undefined}
          style={{ width: WIDTHS[field] ?? '12%' }}
        />
      ))}
    </DataTable>,
  ),
);
readyWhen('td .p-tag');
