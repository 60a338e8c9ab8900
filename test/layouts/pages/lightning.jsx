import '@salesforce-ux/design-system/assets/styles/salesforce-lightning-design-system.min.css';
import { Button, Card, DataTable, DataTableCell, DataTableColumn, Input } from '@salesforce/design-system-react';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const LinkCell = ({ children, ...props }) => (
  <DataTableCell {...props}>
    <a href="#record">{children}</a>
  </DataTableCell>
);
// The table finds its cell components by this name.
LinkCell.displayName = DataTableCell.displayName;

function Orders() {
  const { rows, page, pages, total, setPage, onSearch } = usePagedSearch(data, 15);
  return (
    <Card
      heading={`All Order Summaries (${total})`}
      filter={
        <Input placeholder="Search this list..." assistiveText={{ label: 'Search this list' }} onChange={onSearch} />
      }
      headerActions={<Button label="New" />}
      footer={
        <>
          <Button label="Previous" disabled={page === 1} onClick={() => setPage(page - 1)} />
          <span className="slds-m-horizontal_medium">
            Page {page} of {pages.length}
          </span>
          <Button label="Next" disabled={page === pages.length} onClick={() => setPage(page + 1)} />
        </>
      }
    >
      <DataTable id="orders" items={rows} fixedLayout selectRows="checkbox" selection={[]}>
        {data.columns.map(({ title, field }) => (
          <DataTableColumn key={field} label={title} property={field} primaryColumn={field === 'id'}>
            {['id', 'customer'].includes(field) ? <LinkCell /> : undefined}
          </DataTableColumn>
        ))}
      </DataTable>
    </Card>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('tbody a');
