import '@svar-ui/react-grid/all.css';
import { Grid, Willow } from '@svar-ui/react-grid';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const WIDTHS = { id: 110, date: 110, customer: 210, method: 140, status: 150, total: 140 };
const columns = data.columns.map(({ title, field }) => ({
  id: field,
  header: title,
  sort: true,
  ...(WIDTHS[field] ? { width: WIDTHS[field] } : { flexgrow: 1 }),
}));

const root = createRoot(
  mountBelow(data, statusTiles(data) + toolbar('Cerca ordine o cliente', ['Esporta', 'Nuovo ordine'])),
);
showFiltered(data, (rows) =>
  root.render(
    <Willow fonts={false}>
      <div style={{ height: 530 }}>
        <Grid data={rows} columns={columns} split={{ left: 1 }} />
      </div>
    </Willow>,
  ),
);
readyWhen('[role="gridcell"]');
