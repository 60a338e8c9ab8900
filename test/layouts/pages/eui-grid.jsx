import {
  EuiBadge,
  EuiButton,
  EuiDataGrid,
  EuiFieldSearch,
  EuiHeader,
  EuiHeaderLink,
  EuiHeaderLinks,
  EuiLink,
  EuiPageHeader,
  EuiPanel,
  EuiProvider,
  EuiSpacer,
} from '@elastic/eui';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const COLOURS = ['default', 'warning', 'primary', 'success', 'danger'];
const CELLS = {
  id: (row) => <EuiLink href={`#/ordrar/${row.id}`}>{row.id}</EuiLink>,
  status: (row) => <EuiBadge color={COLOURS[row.stage]}>{row.status}</EuiBadge>,
};
const columns = data.columns.map(({ title, field }) => ({
  id: field,
  displayAsText: title,
  initialWidth: { email: 290, customer: 190 }[field],
  schema: field === 'total' ? 'currency' : undefined,
}));

function Orders() {
  const [search, setSearch] = useState('');
  const [visibleColumns, setVisibleColumns] = useState(columns.map(({ id }) => id));
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  const cell = ({ rowIndex, columnId }) =>
    rows[rowIndex] && (CELLS[columnId]?.(rows[rowIndex]) ?? rows[rowIndex][columnId]);
  return (
    <EuiProvider colorMode="light">
      <EuiHeader>
        <EuiHeaderLinks>
          {['Fjällboden', 'Ordrar', 'Returer', 'Lager'].map((name) => (
            <EuiHeaderLink key={name} isActive={name === 'Ordrar'}>
              {name}
            </EuiHeaderLink>
          ))}
        </EuiHeaderLinks>
      </EuiHeader>
      <EuiPanel hasShadow={false}>
        <EuiPageHeader
          pageTitle="Ordrar"
          rightSideItems={[
            <EuiButton key="new" fill>
              Ny order
            </EuiButton>,
            <EuiFieldSearch
              key="search"
              placeholder="Sök order"
              value={search}
              onChange={(event) => setSearch(event.target.value)}
            />,
          ]}
        />
        <EuiSpacer size="m" />
        <EuiDataGrid
          aria-label="Ordrar"
          height={650}
          columns={columns}
          columnVisibility={{ visibleColumns, setVisibleColumns }}
          rowCount={rows.length}
          renderCellValue={cell}
        />
      </EuiPanel>
    </EuiProvider>
  );
}

createRoot(document.getElementById('root')).render(<Orders />);
readyWhen('[role="gridcell"] a');
