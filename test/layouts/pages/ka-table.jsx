import 'ka-table/style.css';
import { Table } from 'ka-table';
import { DataType, SortingMode } from 'ka-table/enums';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { draw, menuIcon, named } from '../lib/parts.js';

const list = draw(`<style>
  body { margin: 0; font: 14px system-ui, sans-serif; background: #faf8f3 } #root { display: flex } aside { flex: none; width: 150px; min-height: 100vh; background: #3b2f1e } aside * { color: #f5deb3 } aside a, aside p { display: block; margin: 0; padding: 14px; text-decoration: none }
  #list { flex: 1; min-width: 0; padding: 0 16px } hgroup { display: flex; gap: 12px; align-items: center } h1 { flex: 1; font-size: 22px } input, button { padding: 7px 12px } mark { padding: 2px 8px; border-radius: 4px; white-space: nowrap } .ka-cell { white-space: nowrap }
</style><aside><p><b>Dzintara Sēta</b></p>${named('Sākums, Pasūtījumi, Piegādes, Klienti, Atskaites', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside><section id="list"></section>`);
const TINTS = ['#e3f2fd', '#fff3cd', '#ede7f6', '#dff0d8', '#fde0dc'];
const WIDTHS = { id: 75, date: 75, customer: 120, email: 230, method: 95, status: 110, total: 95 };
const columns = data.columns.map(({ title, field }) => ({
  key: field,
  title,
  dataType: DataType.String,
  width: WIDTHS[field],
  style: field === 'total' ? { textAlign: 'right' } : undefined,
}));
const cellText = {
  content: ({ column, rowData }) =>
    column.key === 'status' ? <mark style={{ background: TINTS[rowData.stage] }}>{rowData.status}</mark> : undefined,
};

function Orders() {
  const [search, setSearch] = useState('');
  return (
    <>
      <hgroup>
        <h1>Pasūtījumi</h1>
        <input type="search" placeholder="Meklēt…" value={search} onChange={(event) => setSearch(event.target.value)} />
        <button type="button">Jauns pasūtījums</button>
      </hgroup>
      <Table
        columns={columns}
        data={data.rows}
        rowKeyField="id"
        searchText={search}
        noData={{ text: 'Nekas nav atrasts' }}
        sortingMode={SortingMode.Single}
        virtualScrolling={{ enabled: true }}
        childComponents={{ cellText, tableWrapper: { elementAttributes: () => ({ style: { maxHeight: 680 } }) } }}
      />
    </>
  );
}

createRoot(list).render(<Orders />);
readyWhen('td mark');
