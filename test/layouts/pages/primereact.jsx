import 'primereact/resources/themes/lara-light-blue/theme.css';
import data from 'page-data';
import portuguese from 'primelocale/pt-BR.json';
import { addLocale, locale } from 'primereact/api';
import { Column } from 'primereact/column';
import { DataTable } from 'primereact/datatable';
import { InputText } from 'primereact/inputtext';
import { Tag } from 'primereact/tag';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

addLocale('pt-BR', Object.values(portuguese)[0]);
locale('pt-BR');
const status = (row) => <Tag value={row.status} />;

function Orders() {
  const [search, setSearch] = useState('');
  const header = (
    <InputText placeholder="Buscar cliente" value={search} onChange={(event) => setSearch(event.target.value)} />
  );
  return (
    <DataTable
      value={data.rows}
      dataKey="id"
      size="small"
      paginator
      rows={15}
      rowsPerPageOptions={[15, 30, 50]}
      header={header}
      globalFilter={search}
      globalFilterFields={['customer', 'email']}
    >
      {data.columns.map(({ title, field }) => (
        <Column key={field} field={field} header={title} sortable body={field === 'status' ? status : undefined} />
      ))}
    </DataTable>
  );
}
createRoot(mount(data)).render(<Orders />);
readyWhen('.p-tag');
