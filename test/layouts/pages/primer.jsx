import '@primer/primitives/dist/css/primitives.css';
import '@primer/primitives/dist/css/functional/themes/light.css';
import { BaseStyles, Button, Label, Link, TextInput, ThemeProvider, UnderlineNav } from '@primer/react';
import { DataTable, Table } from '@primer/react/experimental';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const SIZE = 15;
const VARIANTS = ['default', 'attention', 'accent', 'success', 'danger'];
const EXTRAS = {
  id: { rowHeader: true, renderCell: (row) => <Link href={`#/orders/${row.number}`}>{row.id}</Link> },
  status: { renderCell: (row) => <Label variant={VARIANTS[row.stage]}>{row.status}</Label> },
  total: { align: 'end' },
};
const columns = data.columns.map(({ title, field }) => ({ header: title, field, ...EXTRAS[field] }));

function Orders() {
  const [search, setSearch] = useState('');
  const [page, setPage] = useState(0);
  const rows = data.rows.filter(contains(data.columns, search));
  const find = (event) => {
    setSearch(event.target.value);
    setPage(0);
  };
  return (
    <>
      <UnderlineNav aria-label="Shop">
        {['Overview', 'Orders', 'Products', 'Settings'].map((name) => (
          <UnderlineNav.Item key={name} href="#" aria-current={name === 'Orders' ? 'page' : undefined}>
            {name}
          </UnderlineNav.Item>
        ))}
      </UnderlineNav>
      <main style={{ padding: '16px 32px' }}>
        <Table.Container>
          <Table.Title as="h2" id="orders">
            Orders
          </Table.Title>
          <Table.Actions>
            <TextInput aria-label="Filter orders" placeholder="Filter orders" value={search} onChange={find} />
            <Button>Export</Button>
          </Table.Actions>
          <DataTable aria-labelledby="orders" data={rows.slice(page * SIZE, (page + 1) * SIZE)} columns={columns} />
          <Table.Pagination
            key={search}
            aria-label="Pagination for orders"
            pageSize={SIZE}
            totalCount={rows.length}
            onChange={({ pageIndex }) => setPage(pageIndex)}
          />
        </Table.Container>
      </main>
    </>
  );
}

document.body.style.margin = 0;
createRoot(document.getElementById('root')).render(
  <ThemeProvider>
    <BaseStyles>
      <Orders />
    </BaseStyles>
  </ThemeProvider>,
);
readyWhen('tbody a');
