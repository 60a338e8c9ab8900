import 'bootstrap/dist/css/bootstrap.min.css';
import data from 'page-data';
import { Badge, Card, Dropdown, DropdownButton, Form, Pagination, Table } from 'react-bootstrap';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['secondary', 'warning', 'primary', 'success', 'danger'];
const CELLS = {
  id: (row) => <a href={`#/zamowienia/${row.number}`}>{row.id}</a>,
  status: (row) => (
    <Badge pill bg={COLOURS[row.stage]}>
      {row.status}
    </Badge>
  ),
};

function Orders() {
  const { rows, page, pages, total, setPage, onSearch } = usePagedSearch(data, 12);
  const near = pages.filter((number) => Math.abs(number - page) <= 2);
  return (
    <Card>
      <Card.Header>
        <Form.Control className="w-25" size="sm" placeholder="Szukaj zamówienia" onChange={onSearch} />
      </Card.Header>
      <Table striped hover responsive size="sm" className="mb-0 align-middle">
        <thead>
          <tr>
            <th>
              <Form.Check aria-label="Zaznacz wszystkie" />
            </th>
            {data.columns.map(({ title }) => (
              <th key={title}>{title}</th>
            ))}
            <th />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                <Form.Check aria-label="Zaznacz" />
              </td>
              {data.columns.map(({ field }) => (
                <td key={field}>{CELLS[field]?.(row) ?? row[field]}</td>
              ))}
              <td>
                <DropdownButton size="sm" variant="light" title="Akcje">
                  <Dropdown.Item>Faktura</Dropdown.Item>
                  <Dropdown.Item>Zwrot</Dropdown.Item>
                </DropdownButton>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <Card.Footer className="d-flex justify-content-between align-items-center">
        <span>Liczba zamówień: {total}</span>
        <Pagination className="mb-0">
          <Pagination.First disabled={page === 1} onClick={() => setPage(1)} />
          <Pagination.Prev disabled={page === 1} onClick={() => setPage(page - 1)} />
          {near.map((number) => (
            <Pagination.Item key={number} active={number === page} onClick={() => setPage(number)}>
              {number}
            </Pagination.Item>
          ))}
          <Pagination.Next disabled={page === pages.length} onClick={() => setPage(page + 1)} />
          <Pagination.Last disabled={page === pages.length} onClick={() => setPage(pages.length)} />
        </Pagination>
      </Card.Footer>
    </Card>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .badge');
