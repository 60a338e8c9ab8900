import '@blueprintjs/core/lib/css/blueprint.css';
import '@blueprintjs/table/lib/css/table.css';
import { Button, H3, HotkeysProvider, InputGroup, Navbar, Tag } from '@blueprintjs/core';
import { Cell, Column, Table } from '@blueprintjs/table';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const INTENTS = ['none', 'warning', 'primary', 'success', 'danger'];
const WIDTHS = [120, 100, 220, 320, 160, 120, 140];

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  const cell = (field) => (index) => (
    <Cell intent={field === 'status' ? INTENTS[rows[index]?.stage] : undefined}>{rows[index]?.[field]}</Cell>
  );
  return (
    <div style={{ padding: 20 }}>
      <div style={{ display: 'flex', gap: 10, alignItems: 'center', marginBottom: 12 }}>
        <H3 style={{ margin: 0 }}>Sales orders</H3>
        <Tag minimal round style={{ marginRight: 'auto' }}>
          {rows.length.toLocaleString('en-NZ')}
        </Tag>
        <InputGroup type="search" leftIcon="search" placeholder="Filter orders…" onValueChange={setSearch} />
        <Button icon="export" text="Export" />
        <Button icon="plus" intent="primary" text="New order" />
      </div>
      <div style={{ height: 650 }}>
        <Table numRows={rows.length} columnWidths={WIDTHS} cellRendererDependencies={[rows]}>
          {data.columns.map(({ title, field }) => (
            <Column key={field} name={title} cellRenderer={cell(field)} />
          ))}
        </Table>
      </div>
    </div>
  );
}

document.body.style.cssText = 'margin: 0; font-family: system-ui, sans-serif';
createRoot(document.getElementById('root')).render(
  <HotkeysProvider>
    <Navbar className="bp6-dark">
      <Navbar.Group>
        <Navbar.Heading>Tōtara Outdoor</Navbar.Heading>
        <Navbar.Divider />
        {Object.entries({ Dashboard: 'home', Sales: 'shopping-cart', Stock: 'box', Customers: 'people' }).map(
          ([text, icon]) => (
            <Button key={text} variant="minimal" icon={icon} text={text} active={text === 'Sales'} />
          ),
        )}
      </Navbar.Group>
    </Navbar>
    <Orders />
  </HotkeysProvider>,
);
readyWhen('.bp6-table-cell');
