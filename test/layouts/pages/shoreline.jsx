import '@vtex/shoreline/css';
import {
  Collection,
  CollectionRow,
  CollectionView,
  LocaleProvider,
  Pagination,
  Search,
  Table,
  TableBody,
  TableCell,
  TableHeader,
  TableHeaderCell,
  TableRow,
  Tag,
} from '@vtex/shoreline';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['gray', 'yellow', 'blue', 'green', 'red'];

function Orders() {
  const { rows, page, total, setPage, onSearch } = usePagedSearch(data, 25);
  const pager = <Pagination page={page} total={total} onPageChange={setPage} />;
  return (
    <Collection>
      <CollectionRow>
        <Search onChange={onSearch} />
        {pager}
      </CollectionRow>
      <CollectionView status="ready">
        <Table columnWidths={data.columns.map(() => 'minmax(min-content, auto)')}>
          <TableHeader>
            <TableRow>
              {data.columns.map(({ title }) => (
                <TableHeaderCell key={title}>{title}</TableHeaderCell>
              ))}
            </TableRow>
          </TableHeader>
          <TableBody>
            {rows.map((row) => (
              <TableRow key={row.id}>
                {data.columns.map(({ field }) => (
                  <TableCell key={field}>
                    {field === 'status' ? (
                      <Tag variant="secondary" color={COLOURS[row.stage]}>
                        {row.status}
                      </Tag>
                    ) : (
                      row[field]
                    )}
                  </TableCell>
                ))}
              </TableRow>
            ))}
          </TableBody>
        </Table>
      </CollectionView>
      <CollectionRow align="flex-end">{pager}</CollectionRow>
    </Collection>
  );
}

createRoot(mount(data)).render(
  <LocaleProvider locale="es-AR">
    <Orders />
  </LocaleProvider>,
);
readyWhen('[data-sl-tag]');
