import {
  Badge,
  createTableColumn,
  FluentProvider,
  Link,
  TableCellLayout,
  webLightTheme,
} from '@fluentui/react-components';
import {
  DataGrid,
  DataGridBody,
  DataGridCell,
  DataGridHeader,
  DataGridHeaderCell,
  DataGridRow,
} from '@fluentui-contrib/react-data-grid-react-window';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { toolbar } from '../lib/furniture.js';

const COLOURS = ['informative', 'warning', 'brand', 'success', 'danger'];
const CELLS = {
  id: (row) => <Link href={`#ordrer/${row.number}`}>{row.id}</Link>,
  status: (row) => (
    <Badge appearance="tint" color={COLOURS[row.stage]}>
      {row.status}
    </Badge>
  ),
};
const columns = data.columns.map(({ title, field }) =>
  createTableColumn({
    columnId: field,
    compare: (a, b) => a[field].localeCompare(b[field]),
    renderHeaderCell: () => title,
    renderCell: (row) => <TableCellLayout truncate>{CELLS[field]?.(row) ?? row[field]}</TableCellLayout>,
  }),
);
const renderRow = ({ item, rowId }, style) => (
  <DataGridRow key={rowId} style={style}>
    {({ renderCell }) => <DataGridCell>{renderCell(item)}</DataGridCell>}
  </DataGridRow>
);

const root = createRoot(
  mountBelow(data, toolbar('Filtrer etter nøkkelord', ['Ny', 'Oppdater', 'Eksporter til Excel'])),
);
showFiltered(data, (rows) =>
  root.render(
    <FluentProvider theme={webLightTheme}>
      <DataGrid items={rows} columns={columns} focusMode="cell" sortable selectionMode="multiselect">
        <DataGridHeader>
          <DataGridRow>
            {({ renderHeaderCell }) => <DataGridHeaderCell>{renderHeaderCell()}</DataGridHeaderCell>}
          </DataGridRow>
        </DataGridHeader>
        <DataGridBody itemSize={44} height={540}>
          {renderRow}
        </DataGridBody>
      </DataGrid>
      <p>Rader: {rows.length}</p>
    </FluentProvider>,
  ),
);
readyWhen('.fui-Badge');
