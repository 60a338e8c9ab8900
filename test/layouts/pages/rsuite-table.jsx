import 'rsuite/dist/rsuite.min.css';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  Breadcrumb,
  Button,
  Container,
  Content,
  Heading,
  Input,
  Nav,
  Panel,
  Sidebar,
  Sidenav,
  Stack,
  Table,
  Tag,
} from 'rsuite';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const { Column, HeaderCell, Cell } = Table;
const COLORS = ['blue', 'yellow', 'violet', 'green', 'red'];
const WIDTHS = { id: 110, customer: 160, city: 85, method: 135, tracking: 135 };
const CELLS = {
  id: (row) => <a href={`#/orders/${row.number}`}>{row.id}</a>,
  status: (row) => (
    <Tag size="sm" color={COLORS[row.stage]}>
      {row.status}
    </Tag>
  ),
};

function Orders() {
  const [search, setSearch] = useState('');
  const rows = data.rows.filter(contains(data.columns, search));
  return (
    <Container>
      <Sidebar width={170}>
        <Sidenav style={{ height: '100vh' }}>
          <Sidenav.Header>
            <Heading level={5}>Розова долина</Heading>
          </Sidenav.Header>
          <Sidenav.Body>
            <Nav activeKey="Поръчки">
              {['Табло', 'Поръчки', 'Продукти', 'Клиенти', 'Куриери', 'Настройки'].map((name) => (
                <Nav.Item key={name} eventKey={name}>
                  {name}
                </Nav.Item>
              ))}
            </Nav>
          </Sidenav.Body>
        </Sidenav>
      </Sidebar>
      <Content>
        <Panel>
          <Breadcrumb>
            <Breadcrumb.Item href="#/">Начало</Breadcrumb.Item>
            <Breadcrumb.Item active>Поръчки</Breadcrumb.Item>
          </Breadcrumb>
          <Heading level={3}>Поръчки</Heading>
          <Stack justifyContent="space-between" style={{ margin: '14px 0' }}>
            <Stack spacing={8}>
              <Button appearance="primary">Нова поръчка</Button>
              <Button>Експорт</Button>
            </Stack>
            <Input placeholder="Търсене" value={search} onChange={setSearch} style={{ width: 260 }} />
          </Stack>
          <Table virtualized bordered height={600} data={rows}>
            {data.columns.map(({ title, field }) => (
              <Column key={field} width={WIDTHS[field] ?? 120} align={field === 'total' ? 'right' : 'left'}>
                <HeaderCell>{title}</HeaderCell>
                <Cell dataKey={field}>{CELLS[field]}</Cell>
              </Column>
            ))}
            <Column width={80} fixed="right">
              <HeaderCell>...</HeaderCell>
              <Cell>
                {() => (
                  <Button size="xs" appearance="link">
                    Откажи
                  </Button>
                )}
              </Cell>
            </Column>
          </Table>
        </Panel>
      </Content>
    </Container>
  );
}

createRoot(document.getElementById('root')).render(<Orders />);
readyWhen('.rs-tag');
