import { Badge } from '@contentful/f36-badge';
import { TextInput } from '@contentful/f36-forms';
import { Pagination } from '@contentful/f36-pagination';
import { Table } from '@contentful/f36-table';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const VARIANTS = ['secondary', 'warning', 'primary', 'positive', 'negative'];
const BUTTONS = {
  nextLabel: 'Volgende',
  previousLabel: 'Vorige',
  nextAriaLabel: 'Volgende pagina',
  previousAriaLabel: 'Vorige pagina',
};

function Orders() {
  const [size, setSize] = useState(20);
  const { rows, page, total, setPage, onSearch } = usePagedSearch(data, size);
  const resize = (items) => {
    setSize(items);
    setPage(1);
  };
  return (
    <>
      <TextInput aria-label="Zoeken" placeholder="Zoek een bestelling" style={{ width: 320 }} onChange={onSearch} />
      <Table style={{ margin: '16px 0' }}>
        <Table.Head>
          <Table.Row>
            {data.columns.map(({ title }) => (
              <Table.Cell key={title}>{title}</Table.Cell>
            ))}
          </Table.Row>
        </Table.Head>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={row.id}>
              {data.columns.map(({ field }) => (
                <Table.Cell key={field}>
                  {field === 'status' ? <Badge variant={VARIANTS[row.stage]}>{row.status}</Badge> : row[field]}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table>
      <Pagination
        activePage={page - 1}
        onPageChange={(index) => setPage(index + 1)}
        itemsPerPage={size}
        totalItems={total}
        totalItemsLabel={(count) => `van ${count}`}
        showViewPerPage
        viewPerPageLabel="Toon"
        viewPerPageOptions={[20, 50, 100]}
        onViewPerPageChange={resize}
        navigationButtonsProps={BUTTONS}
      />
    </>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('tbody td');
