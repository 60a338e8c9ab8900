import data from 'page-data';
import {
  Cell,
  Column,
  Link,
  Row,
  Table,
  TableBody,
  TableHeader,
  TableLayout,
  Virtualizer,
} from 'react-aria-components';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const style = `<style>
  .react-aria-Table { width: 100%; height: 540px; overflow: auto; border: 1px solid #d1d5db; border-radius: 8px }
  .react-aria-Column { background: #f3f4f6; font-weight: 600 } .react-aria-Cell { box-shadow: 0 1px #e5e7eb }
  .react-aria-Cell, .react-aria-Column { padding: 9px 10px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
</style>`;
const WIDTHS = { id: 120, date: 120, customer: 200, email: 310, tracking: 190 };
const columns = data.columns.map((column) => ({ ...column, id: column.field }));
const CELLS = {
  id: (row) => <Link href={`#orders/${row.id}`}>{row.id}</Link>,
  status: (row) => <span className="pill">{row.status}</span>,
};

const root = createRoot(
  mountBelow(data, style + tabs(['All orders', 'To pack', 'Returns']) + toolbar('Search orders', ['Download CSV'])),
);
showFiltered(data, (rows) =>
  root.render(
    <Virtualizer layout={TableLayout} layoutOptions={{ rowHeight: 40, headingHeight: 40 }}>
      <Table aria-label="Orders">
        <TableHeader columns={columns}>
          {({ id, title }) => (
            <Column isRowHeader={id === 'id'} width={WIDTHS[id]}>
              {title}
            </Column>
          )}
        </TableHeader>
        <TableBody items={rows} renderEmptyState={() => 'No orders found.'}>
          {(row) => <Row columns={columns}>{({ field }) => <Cell>{CELLS[field]?.(row) ?? row[field]}</Cell>}</Row>}
        </TableBody>
      </Table>
    </Virtualizer>,
  ),
);
readyWhen('.pill');
