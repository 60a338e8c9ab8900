import '@cloudscape-design/global-styles/index.css';
import { useCollection } from '@cloudscape-design/collection-hooks';
import {
  AppLayout,
  BreadcrumbGroup,
  Button,
  Header,
  Link,
  Pagination,
  SideNavigation,
  SpaceBetween,
  StatusIndicator,
  Table,
  TextFilter,
} from '@cloudscape-design/components';
import { I18nProvider } from '@cloudscape-design/components/i18n';
import messages from '@cloudscape-design/components/i18n/messages/all.en-GB';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';

const TYPES = ['pending', 'in-progress', 'info', 'success', 'stopped'];
const CELLS = {
  id: (row) => <Link href={`#/orders/${row.number}`}>{row.id}</Link>,
  status: (row) => <StatusIndicator type={TYPES[row.stage]}>{row.status}</StatusIndicator>,
};
const columns = data.columns.map(({ title, field }) => ({
  id: field,
  header: title,
  cell: CELLS[field] ?? ((row) => row[field]),
  isRowHeader: field === 'id',
  sortingField: ['id', 'status', 'customer'].includes(field) ? field : undefined,
}));
const link = (text) => ({ type: 'link', text, href: `#/${text.toLowerCase()}` });

function Orders() {
  const { items, collectionProps, filterProps, paginationProps, filteredItemsCount } = useCollection(data.rows, {
    filtering: { fields: data.columns.map(({ field }) => field), noMatch: 'No matches' },
    pagination: { pageSize: 20 },
    sorting: {},
    selection: {},
  });
  const actions = (
    <SpaceBetween direction="horizontal" size="xs">
      <Button disabled={!collectionProps.selectedItems.length}>Refund</Button>
      <Button iconName="download">Export</Button>
      <Button variant="primary">Create order</Button>
    </SpaceBetween>
  );
  return (
    <Table
      {...collectionProps}
      variant="full-page"
      stickyHeader
      selectionType="multi"
      items={items}
      columnDefinitions={columns}
      ariaLabels={{ itemSelectionLabel: (_, row) => `Select ${row.id}`, allItemsSelectionLabel: () => 'Select all' }}
      header={
        <Header variant="awsui-h1-sticky" counter={`(${data.rows.length})`} actions={actions}>
          Orders
        </Header>
      }
      filter={
        <TextFilter {...filterProps} filteringPlaceholder="Find orders" countText={`${filteredItemsCount} matches`} />
      }
      pagination={<Pagination {...paginationProps} />}
    />
  );
}

createRoot(document.getElementById('root')).render(
  <I18nProvider locale="en-GB" messages={[messages]}>
    <AppLayout
      contentType="table"
      toolsHide
      navigationWidth={190}
      breadcrumbs={<BreadcrumbGroup items={[link('Fulfilment'), link('Orders')]} />}
      navigation={
        <SideNavigation
          header={link('Fulfilment')}
          activeHref="#/orders"
          items={['Dashboard', 'Orders', 'Shipments', 'Returns', 'Inventory'].map(link)}
        />
      }
      content={<Orders />}
    />
  </I18nProvider>,
);
readyWhen('tbody a');
