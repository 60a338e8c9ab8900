import '@arco-design/web-react/dist/css/arco.css';
import {
  Badge,
  Breadcrumb,
  Button,
  Card,
  ConfigProvider,
  Input,
  Layout,
  Link,
  Menu,
  Space,
  Table,
  Typography,
} from '@arco-design/web-react';
import spanish from '@arco-design/web-react/es/locale/es-ES';
import { IconDownload, IconPlus } from '@arco-design/web-react/icon';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const STATES = ['default', 'warning', 'processing', 'success', 'error'];
const WIDTHS = { customer: 210, email: 290, method: 155, status: 150 };
const CELLS = {
  id: (id, row) => <Link href={`#/pedidos/${row.number}`}>{id}</Link>,
  status: (status, row) => <Badge status={STATES[row.stage]} text={status} />,
};
const columns = data.columns.map(({ title, field }) => ({
  title,
  dataIndex: field,
  width: WIDTHS[field] ?? 125,
  align: field === 'total' ? 'right' : 'left',
  render: CELLS[field],
}));
const details = (row) => `Entrega en ${row.city} · Teléfono ${row.phone}`;

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <Card>
      <Typography.Title heading={6} style={{ marginTop: 0 }}>
        Pedidos de venta
      </Typography.Title>
      <Space style={{ marginBottom: 16 }}>
        <Input.Search
          allowClear
          placeholder="Buscar pedido o cliente"
          onSearch={setSearch}
          onClear={() => setSearch('')}
          style={{ width: 300 }}
        />
        <Button type="primary" icon={<IconPlus />}>
          Nuevo
        </Button>
        <Button icon={<IconDownload />}>Descargar</Button>
      </Space>
      <Table
        rowKey="id"
        columns={columns}
        data={rows}
        expandedRowRender={details}
        scroll={{ x: 1200 }}
        pagination={{ showTotal: true, sizeCanChange: true }}
      />
    </Card>
  );
}

createRoot(document.getElementById('root')).render(
  <ConfigProvider locale={spanish}>
    <Layout style={{ minHeight: '100vh', background: 'var(--color-fill-2)' }}>
      <Layout.Header>
        <Menu mode="horizontal" theme="dark" defaultSelectedKeys={['Pedidos']}>
          {['Aceites La Vega', 'Pedidos', 'Albaranes', 'Facturas', 'Clientes'].map((name) => (
            <Menu.Item key={name}>{name}</Menu.Item>
          ))}
        </Menu>
      </Layout.Header>
      <Layout.Content style={{ padding: '0 16px' }}>
        <Breadcrumb style={{ margin: '12px 0' }}>
          <Breadcrumb.Item>Ventas</Breadcrumb.Item>
          <Breadcrumb.Item>Pedidos</Breadcrumb.Item>
        </Breadcrumb>
        <Orders />
      </Layout.Content>
    </Layout>
  </ConfigProvider>,
);
readyWhen('td .arco-link');
