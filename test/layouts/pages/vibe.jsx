import '@vibe/core/tokens';
import { Label, Table, TableCell, TableHeader, TableHeaderCell, TableRow, TableVirtualizedBody } from '@vibe/core';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const COLOURS = ['dark', 'working_orange', 'primary', 'positive', 'negative'];
const WIDTHS = { id: 110, customer: 200, email: 320, status: 170 };
const columns = data.columns.map(({ title, field }) => ({ id: field, title, width: WIDTHS[field] }));
const renderRow = (row) => (
  <TableRow>
    {columns.map(({ id }) => (
      <TableCell key={id}>
        {id === 'status' ? <Label text={row.status} color={COLOURS[row.stage]} /> : row[id]}
      </TableCell>
    ))}
  </TableRow>
);

const root = createRoot(
  mountBelow(
    data,
    tabs(['Main table', 'Calendar', 'Chart']) + toolbar('Search this board', ['Filter', 'Sort', 'New order']),
  ),
);
showFiltered(data, (rows) =>
  root.render(
    <Table
      columns={columns}
      style={{ height: 560 }}
      emptyState={<p>No results found</p>}
      errorState={<p>Something went wrong</p>}
    >
      <TableHeader>
        {columns.map(({ id, title }) => (
          <TableHeaderCell key={id} title={title} />
        ))}
      </TableHeader>
      <TableVirtualizedBody items={rows} rowRenderer={renderRow} />
    </Table>,
  ),
);
readyWhen('[role="cell"]');
