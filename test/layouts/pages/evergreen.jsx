import { Avatar, Badge, IconButton, MoreIcon, Pagination, Pane, SearchInput, Table, Text } from 'evergreen-ui';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['neutral', 'yellow', 'blue', 'green', 'red'];
const FLEX = { customer: 2, email: 2.4 };
const CELLS = {
  customer: (row) => (
    <>
      <Avatar name={row.customer} />
      <Text marginLeft={8} size={300} fontWeight={500}>
        {row.customer}
      </Text>
    </>
  ),
  status: (row) => (
    <Badge color={COLOURS[row.stage]} textTransform="none">
      {row.status}
    </Badge>
  ),
};
const Cell = ({ row, field }) =>
  CELLS[field] ? (
    <Table.Cell flex={FLEX[field] ?? 1}>{CELLS[field](row)}</Table.Cell>
  ) : (
    <Table.TextCell flex={FLEX[field] ?? 1}>{row[field]}</Table.TextCell>
  );

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  return (
    <>
      <SearchInput placeholder="Search orders" onChange={onSearch} />
      <Table marginY={12}>
        <Table.Head>
          {data.columns.map(({ title, field }) => (
            <Table.TextHeaderCell key={field} flex={FLEX[field] ?? 1}>
              {title}
            </Table.TextHeaderCell>
          ))}
          <Table.HeaderCell width={56} flex="none" />
        </Table.Head>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={row.id} height={48}>
              {data.columns.map(({ field }) => (
                <Cell key={field} row={row} field={field} />
              ))}
              <Table.Cell width={56} flex="none">
                <IconButton icon={MoreIcon} appearance="minimal" />
              </Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
      </Table>
      <Pane display="flex" justifyContent="flex-end">
        <Pagination
          page={page}
          totalPages={pages.length}
          onPageChange={setPage}
          onNextPage={() => setPage(page + 1)}
          onPreviousPage={() => setPage(page - 1)}
        />
      </Pane>
    </>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('nav[role="navigation"]');
