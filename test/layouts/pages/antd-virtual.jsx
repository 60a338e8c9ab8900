import { Table, Tag, Typography } from 'antd';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const COLOURS = ['default', 'orange', 'blue', 'green', 'red'];
const WIDTHS = { customer: 200, email: 320 };
const CELLS = {
  id: (id) => <Typography.Link href={`#/orders/${id}`}>{id}</Typography.Link>,
  status: (status, row) => <Tag color={COLOURS[row.stage]}>{status}</Tag>,
};
const columns = [
  ...data.columns.map(({ title, field }) => ({
    title,
    dataIndex: field,
    width: WIDTHS[field] ?? 130,
    fixed: field === 'id' && 'left',
    render: CELLS[field],
  })),
  { title: 'Action', width: 90, fixed: 'right', render: () => <Typography.Link>Refund</Typography.Link> },
];

const root = createRoot(mountBelow(data, toolbar('Search orders', ['Export', 'Create order'])));
showFiltered(data, (rows) =>
  root.render(
    <Table
      virtual
      rowKey="id"
      columns={columns}
      dataSource={rows}
      rowSelection={{ columnWidth: 48 }}
      scroll={{ x: 1310, y: 540 }}
      pagination={false}
    />,
  ),
);
readyWhen('.ant-tag');
