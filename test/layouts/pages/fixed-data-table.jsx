import 'fixed-data-table-2/dist/fixed-data-table.css';
import { Column, DataCell, Table } from 'fixed-data-table-2';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, menuIcon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 14px Arial, sans-serif; color: #263238 } a { color: #00695c; text-decoration: none }
  .masthead { display: flex; justify-content: space-between; padding: 14px 24px; background: #00695c; color: #fff } .ribbon { display: flex; gap: 28px; margin: 0; padding: 10px 24px; list-style: none; background: #e0f2f1 }
  .sheet { padding: 0 24px } .finder { display: flex; gap: 10px; align-items: center; margin-bottom: 12px } .finder input { width: 280px; padding: 6px } .finder output { flex: 1; color: #607d8b }
</style>
<div class="masthead"><strong>Planinska trgovina</strong><span>Mojca Hribar · Odjava</span></div>
<ul class="ribbon">${named('Pregled, Naročila, Odpreme, Kupci, Poročila', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul>
<div class="sheet"><h2>Prejeta naročila</h2><div id="list"></div></div>`);

function Orders() {
  const [search, setSearch] = useState('');
  const rows = data.rows.filter(contains(data.columns, search));
  return (
    <>
      <div className="finder">
        <input placeholder="Filtriraj naročila" onChange={(event) => setSearch(event.target.value)} />
        <output>Število zapisov: {rows.length}</output>
        <button type="button">Natisni dobavnice</button>
        <button type="button">Izvozi</button>
      </div>
      <Table rowHeight={40} headerHeight={40} rowsCount={rows.length} width={1230} height={580}>
        {data.columns.map(({ title, field }) => (
          <Column
            key={field}
            columnKey={field}
            fixed={field === 'id'}
            width={field === 'customer' ? 250 : 160}
            flexGrow={field === 'customer' ? 1 : 0}
            align={field === 'total' ? 'right' : 'left'}
            header={<DataCell>{title}</DataCell>}
            cell={({ rowIndex, ...props }) => (
              <DataCell {...props}>
                {field === 'id' ? (
                  <a href={`#narocilo-${rows[rowIndex].number}`}>{rows[rowIndex].id}</a>
                ) : (
                  rows[rowIndex][field]
                )}
              </DataCell>
            )}
          />
        ))}
      </Table>
    </>
  );
}

createRoot(list).render(<Orders />);
readyWhen('[role="gridcell"] a');
