import '@navikt/ds-css/dist/index.css';
import { Pagination, Table, Tag, TextField, VStack } from '@navikt/ds-react';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const VARIANTS = ['neutral', 'warning', 'info', 'success', 'error'];
const Row = ({ row }) => (
  <Table.Row>
    <Table.HeaderCell scope="row">{row.id}</Table.HeaderCell>
    {data.columns.slice(1).map(({ field }) => (
      <Table.DataCell key={field}>
        {field === 'status' ? (
          <Tag size="small" variant={VARIANTS[row.stage]}>
            {row.status}
          </Tag>
        ) : (
          row[field]
        )}
      </Table.DataCell>
    ))}
  </Table.Row>
);

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  return (
    <VStack gap="4">
      <TextField label="Søk i ordrer" size="small" htmlSize={36} onChange={onSearch} />
      <Table size="small" zebraStripes>
        <Table.Header>
          <Table.Row>
            {data.columns.map(({ title }) => (
              <Table.HeaderCell key={title} scope="col">
                {title}
              </Table.HeaderCell>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((row) => (
            <Row key={row.id} row={row} />
          ))}
        </Table.Body>
      </Table>
      <Pagination page={page} onPageChange={setPage} count={pages.length} size="small" />
    </VStack>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .navds-tag');
