import { IconBell, IconHome, IconList, IconSearch, IconSetting, IconUser } from '@douyinfe/semi-icons';
import {
  Avatar,
  Breadcrumb,
  Button,
  Input,
  Layout,
  LocaleProvider,
  Nav,
  Space,
  Table,
  Tag,
  Typography,
} from '@douyinfe/semi-ui';
import chinese from '@douyinfe/semi-ui/lib/es/locale/source/zh_TW';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const COLOURS = ['amber', 'blue', 'violet', 'green', 'grey'];
const CELLS = {
  id: (id) => <Typography.Text link={{ href: `#/orders/${id}` }}>{id}</Typography.Text>,
  customer: (name) => (
    <div>
      <Avatar size="extra-small" color="light-blue" style={{ marginRight: 8 }}>
        {name[0]}
      </Avatar>
      {name}
    </div>
  ),
  tracking: (tracking) => tracking || '-',
  status: (status, row) => <Tag color={COLOURS[row.stage]}>{status}</Tag>,
};
const columns = [
  ...data.columns.map(({ title, field }) => ({ title, dataIndex: field, render: CELLS[field] })),
  {
    title: '操作',
    dataIndex: 'actions',
    render: () => (
      <Button size="small" theme="borderless">
        退款
      </Button>
    ),
  },
];
const menu = [
  ['總覽', IconHome],
  ['訂單', IconList],
  ['會員', IconUser],
  ['設定', IconSetting],
].map(([text, Icon]) => ({ itemKey: text, text, icon: <Icon /> }));

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <Layout.Content style={{ padding: 16 }}>
      <Breadcrumb routes={['訂單', '所有訂單']} />
      <Space style={{ margin: '12px 0' }}>
        <Input
          prefix={<IconSearch />}
          showClear
          placeholder="訂單編號、訂購人、物流單號"
          onChange={setSearch}
          style={{ width: 300 }}
        />
        <Button theme="solid">建立訂單</Button>
        <Button>匯出報表</Button>
        <Button icon={<IconBell />} aria-label="通知" />
      </Space>
      <Table rowKey="id" columns={columns} dataSource={rows} rowSelection={{}} size="middle" />
    </Layout.Content>
  );
}

document.body.style.margin = 0;
createRoot(document.getElementById('root')).render(
  <LocaleProvider locale={chinese}>
    <Layout>
      <Layout.Sider>
        <Nav
          style={{ width: 160, height: '100vh' }}
          header={{ text: '山嵐茶行' }}
          items={menu}
          defaultSelectedKeys={['訂單']}
        />
      </Layout.Sider>
      <Orders />
    </Layout>
  </LocaleProvider>,
);
readyWhen('td .semi-tag');
