import {
  Badge,
  Card,
  IndexFilters,
  IndexTable,
  Link,
  Page,
  Text,
  useIndexResourceState,
  useSetIndexFiltersMode,
} from '@shopify/polaris';
import data from 'page-data';
import { useState } from 'react';
import { contains, readyWhen } from '../lib/page.js';
import { mount, noop } from './polaris-frame.jsx';

const tabs = ['All', 'Unfulfilled', 'Unpaid', 'Open', 'Archived'].map((content) => ({ id: content, content }));

function cell(row, field) {
  if (field === 'id')
    return (
      <Link dataPrimaryLink monochrome removeUnderline url="#order">
        <Text as="span" fontWeight="semibold">
          {row.id}
        </Text>
      </Link>
    );
  if (field === 'total')
    return (
      <Text as="span" alignment="end" numeric>
        {row.total}
      </Text>
    );
  if (field === 'payment')
    return row.stage ? (
      <Badge progress="complete">{row.payment}</Badge>
    ) : (
      <Badge tone="warning" progress="incomplete">
        {row.payment}
      </Badge>
    );
  if (field === 'status')
    return row.stage > 1 ? (
      <Badge progress="complete">{row.status}</Badge>
    ) : (
      <Badge tone="attention" progress="incomplete">
        {row.status}
      </Badge>
    );
  return row[field];
}

function OrderTable({ rows }) {
  const { selectedResources, allResourcesSelected, handleSelectionChange } = useIndexResourceState(rows);
  return (
    <IndexTable
      resourceName={{ singular: 'order', plural: 'orders' }}
      itemCount={rows.length}
      headings={data.columns.map(({ title, field }) => ({ title, alignment: field === 'total' ? 'end' : 'start' }))}
      selectedItemsCount={allResourcesSelected ? 'All' : selectedResources.length}
      onSelectionChange={handleSelectionChange}
      promotedBulkActions={[{ content: 'Mark as fulfilled', onAction: noop }]}
    >
      {rows.map((row, index) => (
        <IndexTable.Row id={row.id} key={row.id} position={index} selected={selectedResources.includes(row.id)}>
          {data.columns.map(({ field }) => (
            <IndexTable.Cell key={field}>{cell(row, field)}</IndexTable.Cell>
          ))}
        </IndexTable.Row>
      ))}
    </IndexTable>
  );
}

function Orders() {
  const { mode, setMode } = useSetIndexFiltersMode();
  const [query, setQuery] = useState('');
  return (
    <Page
      fullWidth
      title="Orders"
      primaryAction={{ content: 'Create order' }}
      secondaryActions={[{ content: 'Export' }]}
    >
      <Card padding="0">
        <IndexFilters
          tabs={tabs}
          selected={0}
          mode={mode}
          setMode={setMode}
          filters={[]}
          onClearAll={noop}
          canCreateNewView={false}
          queryValue={query}
          onQueryChange={setQuery}
          onQueryClear={() => setQuery('')}
          cancelAction={{ onAction: () => setQuery('') }}
        />
        {/* The tab the agent looked at earlier, still mounted. */}
        <div style={{ display: 'none' }}>
          <OrderTable rows={data.stale} />
        </div>
        <OrderTable rows={data.rows.filter(contains(data.columns, query))} />
      </Card>
    </Page>
  );
}

mount(<Orders />);
readyWhen('.Polaris-IndexTable__TableRow');
