import ProTable from '@ant-design/pro-table';
import { Button, ConfigProvider } from 'antd';
import zhCN from 'antd/es/locale/zh_CN';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const BADGES = ['Default', 'Warning', 'Processing', 'Success', 'Error'];
const EXTRAS = {
  id: { copyable: true, search: true },
  customer: { search: true },
  status: {
    valueEnum: Object.fromEntries(data.statuses.map((text, stage) => [text, { text, status: BADGES[stage] }])),
  },
  total: { align: 'right' },
};
const columns = [
  ...data.columns.map(({ title, field }) => ({ title, dataIndex: field, search: false, ...EXTRAS[field] })),
  {
    title: '操作',
    valueType: 'option',
    render: (_, row) => [
      <a key="view" href={`#order/${row.id}`}>
        详情
      </a>,
      <a key="note" href="#note">
        备注
      </a>,
    ],
  },
];

async function request({ current, pageSize, id = '', customer = '' }) {
  const rows = data.rows.filter(contains([{ field: 'id' }], id)).filter(contains([{ field: 'customer' }], customer));
  return { success: true, total: rows.length, data: rows.slice((current - 1) * pageSize, current * pageSize) };
}

document.body.style.background = '#f5f5f5';
createRoot(mount(data)).render(
  <ConfigProvider locale={zhCN}>
    <ProTable
      headerTitle="订单列表"
      rowKey="id"
      columns={columns}
      request={request}
      rowSelection={{}}
      toolBarRender={() => [
        <Button key="export" type="primary">
          导出
        </Button>,
      ]}
    />
  </ConfigProvider>,
);
readyWhen('td .ant-badge');
