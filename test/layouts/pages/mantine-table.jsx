import '@mantine/core/styles.css';
import { Anchor, Avatar, Badge, Button, Checkbox, Group, MantineProvider, Table, Text } from '@mantine/core';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { pl } from '../lib/locales.mjs';

// The email sits under the name, not in a column of its own.
const columns = data.columns.filter(({ field }) => field !== 'email');
const sum = data.rows.reduce((cents, row) => cents + Number(row.total.replace(/\D/g, '')), 0);
const cells = {
  id: (row) => (
    <Anchor href="#zamowienie" size="sm">
      {row.id}
    </Anchor>
  ),
  customer: (row) => (
    <Group gap="sm">
      <Avatar name={row.customer} color="initials" />
      <div>
        <Text size="sm">{row.customer}</Text>
        <Text size="xs" c="dimmed">
          {row.email}
        </Text>
      </div>
    </Group>
  ),
  status: (row) => (
    <Badge variant="light" tt="none">
      {row.status}
    </Badge>
  ),
};

createRoot(mount(data)).render(
  <MantineProvider>
    <Table stickyHeader highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>
            <Checkbox aria-label="Zaznacz wszystkie" />
          </Table.Th>
          {columns.map(({ title }) => (
            <Table.Th key={title}>{title}</Table.Th>
          ))}
          <Table.Th />
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {data.rows.map((row) => (
          <Table.Tr key={row.id}>
            <Table.Td>
              <Checkbox aria-label="Zaznacz" />
            </Table.Td>
            {columns.map(({ field }) => (
              <Table.Td key={field}>{cells[field]?.(row) ?? row[field]}</Table.Td>
            ))}
            <Table.Td>
              <Button size="xs" variant="default">
                Zwrot
              </Button>
            </Table.Td>
          </Table.Tr>
        ))}
        <Table.Tr fw={700}>
          <Table.Td colSpan={columns.length}>Razem</Table.Td>
          <Table.Td>{pl.money(sum)}</Table.Td>
          <Table.Td />
        </Table.Tr>
      </Table.Tbody>
    </Table>
  </MantineProvider>,
);
readyWhen('tbody tr');
