import 'semantic-ui-css/components/reset.css';
import 'semantic-ui-css/components/button.css';
import 'semantic-ui-css/components/checkbox.css';
import 'semantic-ui-css/components/icon.css';
import 'semantic-ui-css/components/input.css';
import 'semantic-ui-css/components/label.css';
import 'semantic-ui-css/components/menu.css';
import 'semantic-ui-css/components/table.css';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { Button, Checkbox, Input, Label, Pagination, Table } from 'semantic-ui-react';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';
import { usePagedSearch } from '../lib/paging.js';

const COLOURS = ['grey', 'orange', 'blue', 'green', 'red'];

function Orders() {
  const { rows, page, pages, total, setPage, onSearch } = usePagedSearch(data, 10);
  return (
    <>
      <Input icon="search" placeholder="Buscar pedidos..." onChange={onSearch} />
      <Button primary floated="right" content="Nuevo pedido" />
      <Table celled compact selectable>
        <Table.Header>
          <Table.Row>
            <Table.HeaderCell />
            {data.columns.map(({ title }) => (
              <Table.HeaderCell key={title}>{title}</Table.HeaderCell>
            ))}
            <Table.HeaderCell />
          </Table.Row>
        </Table.Header>
        <Table.Body>
          {rows.map((row) => (
            <Table.Row key={row.id} negative={row.stage === 4}>
              <Table.Cell collapsing>
                <Checkbox />
              </Table.Cell>
              {data.columns.map(({ field }) => (
                <Table.Cell key={field}>
                  {field === 'status' ? <Label basic color={COLOURS[row.stage]} content={row.status} /> : row[field]}
                </Table.Cell>
              ))}
              <Table.Cell collapsing>
                <Button.Group basic size="mini">
                  <Button icon="eye" />
                  <Button icon="trash" />
                </Button.Group>
              </Table.Cell>
            </Table.Row>
          ))}
        </Table.Body>
        <Table.Footer>
          <Table.Row>
            <Table.HeaderCell colSpan={9}>
              {total} pedidos
              <Pagination
                floated="right"
                activePage={page}
                totalPages={pages.length}
                onPageChange={(_, { activePage }) => setPage(activePage)}
              />
            </Table.HeaderCell>
          </Table.Row>
        </Table.Footer>
      </Table>
    </>
  );
}

createRoot(mount(data)).render(<Orders />);
readyWhen('td .label');
