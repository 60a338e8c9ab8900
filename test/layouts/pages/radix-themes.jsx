import '@radix-ui/themes/styles.css';
import { Badge, Button, Flex, IconButton, Link, Table, Text, TextField, Theme } from '@radix-ui/themes';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['gray', 'amber', 'blue', 'green', 'red'];

function Orders() {
  const { rows, total, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  return (
    <Theme style={{ minHeight: 0 }}>
      <Flex justify="between" mb="3">
        <TextField.Root placeholder="Search orders…" onChange={onSearch} />
        <Button>Create order</Button>
      </Flex>
      <Table.Root variant="surface">
        <Table.Header>
          <Table.Row>
            {data.columns.map(({ title, field }) => (
              <Table.ColumnHeaderCell key={field} justify={field === 'total' ? 'end' : 'start'}>
                {title}
              </Table.ColumnHeaderCell>
            ))}
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={row.id}>
              <Table.RowHeaderCell>
                <Link href={`#orders/${row.number}`}>{row.id}</Link>
              </Table.RowHeaderCell>
              <Table.Cell>{row.customer}</Table.Cell>
              <Table.Cell>{row.email}</Table.Cell>
              <Table.Cell>{row.date}</Table.Cell>
              <Table.Cell>{row.channel}</Table.Cell>
              <Table.Cell>
                <Badge color={COLOURS[row.stage]}>{row.status}</Badge>
              </Table.Cell>
              <Table.Cell justify="end">{row.total}</Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
      </Table.Root>
      <Flex align="center" gap="3" mt="3">
        <Text size="2" color="gray" mr="auto">
          {total} orders
        </Text>
        <Text size="2">
          Page {page} of {pages.length}
        </Text>
        <IconButton variant="soft" aria-label="Previous page" disabled={page === 1} onClick={() => setPage(page - 1)}>
          ‹
        </IconButton>
        <IconButton
          variant="soft"
          aria-label="Next page"
          disabled={page === pages.length}
          onClick={() => setPage(page + 1)}
        >
          ›
        </IconButton>
      </Flex>
    </Theme>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('.rt-Badge');
