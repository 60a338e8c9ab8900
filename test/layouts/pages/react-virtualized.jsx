import 'react-virtualized/styles.css';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { Column, Table } from 'react-virtualized';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const cancel = () => <button type="button">Batalkan</button>;
const root = createRoot(
  mountBelow(data, tabs(['Semua Pesanan', ...data.statuses]) + toolbar('Cari pembeli, invoice, resi', ['Unduh'])),
);
showFiltered(data, (rows) =>
  root.render(
    <Table
      width={1220}
      height={540}
      headerHeight={40}
      rowHeight={46}
      rowCount={rows.length}
      rowGetter={({ index }) => rows[index]}
    >
      {data.columns.map(({ title, field }) => (
        <Column key={field} label={title} dataKey={field} width={field === 'id' ? 210 : 140} />
      ))}
      <Column label="Aksi" dataKey="actions" width={90} cellRenderer={cancel} />
    </Table>,
  ),
);
readyWhen('[role="gridcell"] button');
