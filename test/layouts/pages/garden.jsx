import { Field, Input } from '@zendeskgarden/react-forms';
import { OffsetPagination } from '@zendeskgarden/react-pagination';
import { Table } from '@zendeskgarden/react-tables';
import { Tag } from '@zendeskgarden/react-tags';
import { ThemeProvider } from '@zendeskgarden/react-theming';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const HUES = ['grey', 'yellow', 'blue', 'green', 'red'];
const WIDTHS = { id: 90, date: 110, customer: 200, email: 310, tracking: 190 };

function Orders() {
  const { rows, total, page, pages, setPage, onSearch } = usePagedSearch(data, 12);
  return (
    <ThemeProvider>
      <Field style={{ width: 320, marginBottom: 12 }}>
        <Field.Label>Søg i ordrer</Field.Label>
        <Input isCompact onChange={onSearch} />
      </Field>
      <Table style={{ marginBottom: 12 }}>
        <Table.Caption>{total} ordrer</Table.Caption>
        <Table.Head>
          <Table.HeaderRow>
            {data.columns.map(({ title, field }) => (
              <Table.HeaderCell key={field} width={WIDTHS[field]}>
                {title}
              </Table.HeaderCell>
            ))}
          </Table.HeaderRow>
        </Table.Head>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={row.id}>
              {data.columns.map(({ field }) => (
                <Table.Cell key={field} isTruncated>
                  {field === 'status' ? (
                    <Tag hue={HUES[row.stage]}>
                      <span>{row.status}</span>
                    </Tag>
                  ) : (
                    row[field]
                  )}
                </Table.Cell>
              ))}
            </Table.Row>
          ))}
        </Table.Body>
      </Table>
      <OffsetPagination totalPages={pages.length} currentPage={page} onChange={setPage} />
    </ThemeProvider>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('tbody td');
