import { Anchor } from '@twilio-paste/core/anchor';
import { Badge } from '@twilio-paste/core/badge';
import { Box } from '@twilio-paste/core/box';
import { CustomizationProvider } from '@twilio-paste/core/customization';
import {
  DataGrid,
  DataGridBody,
  DataGridCell,
  DataGridHead,
  DataGridHeader,
  DataGridRow,
} from '@twilio-paste/core/data-grid';
import { Input } from '@twilio-paste/core/input';
import { Pagination, PaginationArrow, PaginationItems, PaginationLabel } from '@twilio-paste/core/pagination';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

// The theme's own font would be fetched from another origin.
const THEME = { fonts: { fontFamilyText: 'system-ui, sans-serif' } };
const VARIANTS = ['new', 'warning', 'neutral', 'success', 'error'];
const CELLS = {
  id: (row) => <Anchor href={`#/orders/${row.id}`}>{row.id}</Anchor>,
  status: (row) => (
    <Badge as="span" variant={VARIANTS[row.stage]}>
      {row.status}
    </Badge>
  ),
};

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  return (
    <CustomizationProvider baseTheme="default" theme={THEME}>
      <Box width="size40" marginBottom="space40">
        <Input
          type="search"
          aria-label="Search orders"
          placeholder="Search by order, name or email"
          onChange={onSearch}
        />
      </Box>
      <DataGrid aria-label="Customer orders" striped>
        <DataGridHead>
          <DataGridRow>
            {data.columns.map(({ title }) => (
              <DataGridHeader key={title}>{title}</DataGridHeader>
            ))}
          </DataGridRow>
        </DataGridHead>
        <DataGridBody>
          {rows.map((row) => (
            <DataGridRow key={row.id}>
              {data.columns.map(({ field }) => (
                <DataGridCell key={field}>{CELLS[field]?.(row) ?? row[field]}</DataGridCell>
              ))}
            </DataGridRow>
          ))}
        </DataGridBody>
      </DataGrid>
      <Box display="flex" justifyContent="center" marginTop="space40">
        <Pagination label="Orders pagination">
          <PaginationItems>
            <PaginationArrow
              label="Go to previous page"
              variant="back"
              disabled={page === 1}
              onClick={() => setPage(page - 1)}
            />
            <PaginationLabel>
              Page {page} of {pages.length}
            </PaginationLabel>
            <PaginationArrow
              label="Go to next page"
              variant="forward"
              disabled={page === pages.length}
              onClick={() => setPage(page + 1)}
            />
          </PaginationItems>
        </Pagination>
      </Box>
    </CustomizationProvider>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td a');
