import '@alifd/next/dist/next.min.css';
import { Button, Table, Tag } from '@alifd/next';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const COLOURS = ['yellow', 'orange', 'blue', 'green', 'red'];
const EXTRAS = {
  id: { width: 180 },
  status: {
    cell: (value, _, row) => (
      <Tag size="small" color={COLOURS[row.stage]}>
        {value}
      </Tag>
    ),
  },
  total: { align: 'right' },
};

const root = createRoot(
  mountBelow(
    data,
    tabs(['Semua', ...data.statuses]) + toolbar('Cari pesanan, pembeli atau resi', ['Unduh', 'Cetak Label']),
  ),
);
showFiltered(data, (rows) =>
  root.render(
    <Table dataSource={rows} useVirtual maxBodyHeight={510} emptyContent="Tidak ada pesanan">
      {data.columns.map(({ title, field }) => (
        <Table.Column key={field} title={title} dataIndex={field} width={150} {...EXTRAS[field]} />
      ))}
      <Table.Column
        title="Aksi"
        width={80}
        cell={() => (
          <Button text type="primary">
            Detail
          </Button>
        )}
      />
    </Table>,
  ),
);
readyWhen('td .next-tag');
