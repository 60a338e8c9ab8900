import data from 'page-data';
import { createRoot } from 'react-dom/client';
import paginate from 'react-paginate';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

// The package is CommonJS, so its default export may be a property.
const ReactPaginate = paginate.default ?? paginate;
const STYLE = `table { width: 100%; margin-top: 12px; border-collapse: collapse } th, td { padding: 10px; border-bottom: 1px solid #e5e7eb; text-align: left } th { background: #f9fafb; color: #6b7280 } input { width: 280px; padding: 7px } .pages { display: flex; justify-content: center; gap: 4px; list-style: none } .pages a { display: block; padding: 5px 11px; cursor: pointer } .pages .selected { background: #0f766e; color: #fff } .pages .disabled { color: #9ca3af }`;

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 12);
  return (
    <>
      <style>{STYLE}</style>
      <input type="search" placeholder="Search orders" onChange={onSearch} />
      <table>
        <thead>
          <tr>
            {data.columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <th />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {data.columns.map(({ field }) => (
                <td key={field}>{row[field]}</td>
              ))}
              <td>
                <a href={`#orders/${row.number}`}>View</a>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ReactPaginate
        className="pages"
        breakLabel="..."
        nextLabel="next >"
        previousLabel="< previous"
        pageRangeDisplayed={5}
        pageCount={pages.length}
        forcePage={page - 1}
        onPageChange={({ selected }) => setPage(selected + 1)}
        renderOnZeroPageCount={null}
      />
    </>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td a');
