import 'antd/dist/reset.css';
import { Badge, Breadcrumb, Button, Layout, Menu, Select, Space, Table, Tag } from 'antd';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen, withStale } from '../lib/page.js';

const COLORS = ['orange', 'cyan', 'blue', 'green', 'default'];
const EXTRAS = {
  id: { fixed: 'left', width: 100, render: (id) => <a href="#order">{id}</a> },
  customer: { width: 180 },
  status: {
    render: (status, row) => <Tag color={COLORS[row.stage]}>{status}</Tag>,
    filters: data.statuses.map((text) => ({ text, value: text })),
    onFilter: (value, row) => row.status === value,
  },
  total: { align: 'right', width: 100 },
  tracking: { width: 210 },
};
const columns = [
  ...data.columns.map(({ title, field }) => ({ title, dataIndex: field, width: 125, ...EXTRAS[field] })),
  {
    title: 'Action',
    key: 'action',
    fixed: 'right',
    width: 120,
    render: () => (
      <Space>
        <a href="#details">Details</a>
        <a href="#refund">Refund</a>
      </Space>
    ),
  },
];

createRoot(document.getElementById('root')).render(
  <Layout style={{ minHeight: '100vh' }}>
    <Layout.Sider width={150}>
      <Menu
        theme="dark"
        selectedKeys={['Orders']}
        items={['Workbench', 'Orders', 'After-sales', 'Goods', 'Members', 'Finance'].map((label) => ({
          key: label,
          label,
        }))}
      />
    </Layout.Sider>
    <Layout>
      <Layout.Header
        style={{ background: '#fff', display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}
      >
        <Breadcrumb items={[{ title: 'Storeline' }, { title: 'Order management' }]} />
        <Badge count={5}>
          <Button>Messages</Button>
        </Badge>
      </Layout.Header>
      <Layout.Content style={{ padding: 16 }}>
        <Space style={{ marginBottom: 16 }}>
          <Select placeholder="Warehouse" style={{ width: 160 }} options={[{ value: 'East' }, { value: 'West' }]} />
          <Button type="primary">Query</Button>
          <Button>Reset</Button>
          <Button>Batch ship</Button>
        </Space>
        <Table
          size="small"
          columns={columns}
          dataSource={withStale(data)}
          rowSelection={{}}
          pagination={false}
          scroll={{ x: 1150, y: 590 }}
          rowKey={(row) => (row.hidden ? `old-${row.id}` : row.id)}
          onRow={(row) => (row.hidden ? { style: { display: 'none' } } : {})}
        />
      </Layout.Content>
    </Layout>
  </Layout>,
);
readyWhen('.ant-table-row');
