import 'bootstrap/dist/css/bootstrap.min.css';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import {
  Badge,
  Card,
  CardFooter,
  CardHeader,
  DropdownItem,
  DropdownMenu,
  DropdownToggle,
  Input,
  Pagination,
  PaginationItem,
  PaginationLink,
  Table,
  UncontrolledDropdown,
} from 'reactstrap';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['secondary', 'warning', 'primary', 'success', 'danger'];
const Row = ({ row }) => (
  <tr>
    <th scope="row">{row.id}</th>
    {data.columns.slice(1).map(({ field }) => (
      <td key={field}>
        {field === 'status' ? (
          <Badge pill color={COLOURS[row.stage]}>
            {row.status}
          </Badge>
        ) : (
          row[field]
        )}
      </td>
    ))}
    <td>
      <UncontrolledDropdown>
        <DropdownToggle caret size="sm" color="light">
          Actions
        </DropdownToggle>
        <DropdownMenu end>
          <DropdownItem>View</DropdownItem>
          <DropdownItem>Refund</DropdownItem>
        </DropdownMenu>
      </UncontrolledDropdown>
    </td>
  </tr>
);

function Orders() {
  const { rows, page, pages, setPage, onSearch } = usePagedSearch(data, 10);
  const link = (target, props) => (
    <PaginationLink
      href="#"
      {...props}
      onClick={(event) => {
        event.preventDefault();
        setPage(target);
      }}
    />
  );
  return (
    <Card>
      <CardHeader>
        <Input type="search" className="w-25" placeholder="Search" onChange={onSearch} />
      </CardHeader>
      <Table hover responsive className="align-middle mb-0">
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
            <Row key={row.id} row={row} />
          ))}
        </tbody>
      </Table>
      <CardFooter>
        <Pagination listClassName="justify-content-end mb-0">
          <PaginationItem disabled={page === 1}>{link(1, { first: true })}</PaginationItem>
          <PaginationItem disabled={page === 1}>{link(Math.max(1, page - 1), { previous: true })}</PaginationItem>
          {pages.map((number) => (
            <PaginationItem key={number} active={number === page}>
              {link(number, { children: number })}
            </PaginationItem>
          ))}
          <PaginationItem disabled={page === pages.length}>
            {link(Math.min(pages.length, page + 1), { next: true })}
          </PaginationItem>
          <PaginationItem disabled={page === pages.length}>{link(pages.length, { last: true })}</PaginationItem>
        </Pagination>
      </CardFooter>
    </Card>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .badge');
