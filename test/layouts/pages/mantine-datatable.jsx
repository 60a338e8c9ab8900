import '@mantine/core/styles.css';
import 'mantine-datatable/styles.css';
import { Badge, Button, Group, MantineProvider, TextInput } from '@mantine/core';
import { DataTable } from 'mantine-datatable';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['gray', 'orange', 'blue', 'green', 'red'];
const EXTRAS = {
  status: {
    render: (row) => (
      <Badge variant="light" color={COLOURS[row.stage]}>
        {row.status}
      </Badge>
    ),
  },
  total: { textAlign: 'right' },
};
const columns = data.columns.map(({ title, field }) => ({ accessor: field, title, ...EXTRAS[field] }));

function Orders() {
  const { rows, total, page, setPage, onSearch } = usePagedSearch(data, 15);
  const [selected, setSelected] = useState([]);
  return (
    <MantineProvider>
      <Group justify="space-between" mb="sm">
        <TextInput w={320} placeholder="受注番号・注文者で検索" onChange={onSearch} />
        <Button variant="default">CSV出力</Button>
      </Group>
      <DataTable
        height={600}
        withTableBorder
        striped
        columns={columns}
        records={rows}
        totalRecords={total}
        recordsPerPage={15}
        page={page}
        onPageChange={setPage}
        selectedRecords={selected}
        onSelectedRecordsChange={setSelected}
        noRecordsText="該当する受注はありません"
      />
    </MantineProvider>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .mantine-Badge-root');
