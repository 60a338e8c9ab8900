import '@patternfly/react-core/dist/styles/base.css';
import {
  Button,
  Label,
  Masthead,
  MastheadContent,
  MastheadMain,
  Nav,
  NavItem,
  NavList,
  Page,
  PageSection,
  Pagination,
  SearchInput,
  Title,
  Toolbar,
  ToolbarContent,
  ToolbarItem,
} from '@patternfly/react-core';
import { ActionsColumn, Table, Tbody, Td, Th, Thead, Tr } from '@patternfly/react-table';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

const COLORS = ['grey', 'orange', 'blue', 'green', 'red'];
const TITLES = {
  ofWord: 'z',
  perPageSuffix: 'na stranu',
  toNextPageAriaLabel: 'Ďalšia strana',
  toPreviousPageAriaLabel: 'Predchádzajúca strana',
};
const CELLS = {
  id: (row) => <a href={`#/objednavky/${row.id}`}>{row.id}</a>,
  status: (row) => <Label color={COLORS[row.stage]}>{row.status}</Label>,
};

const masthead = (
  <Masthead>
    <MastheadMain>
      <Title headingLevel="h2">Tatra Outdoor</Title>
    </MastheadMain>
    <MastheadContent>
      <Nav variant="horizontal">
        <NavList>
          {['Prehľad', 'Objednávky', 'Sklad', 'Reklamácie'].map((name) => (
            <NavItem key={name} to="#" isActive={name === 'Objednávky'}>
              {name}
            </NavItem>
          ))}
        </NavList>
      </Nav>
    </MastheadContent>
  </Masthead>
);

function Orders() {
  const [{ search, page, perPage }, setView] = useState({ search: '', page: 1, perPage: 20 });
  const rows = data.rows.filter(contains(data.columns, search));
  const find = (text) => setView({ search: text, page: 1, perPage });
  const pager = {
    page,
    perPage,
    titles: TITLES,
    itemCount: rows.length,
    onSetPage: (_, next) => setView({ search, page: next, perPage }),
    onPerPageSelect: (_, size) => setView({ search, page: 1, perPage: size }),
  };
  return (
    <Page masthead={masthead} sidebar={null}>
      <PageSection>
        <Title headingLevel="h1">Objednávky</Title>
        <Toolbar>
          <ToolbarContent>
            <ToolbarItem>
              <SearchInput
                placeholder="Hľadať"
                value={search}
                onChange={(_, text) => find(text)}
                onClear={() => find('')}
              />
            </ToolbarItem>
            <ToolbarItem>
              <Button>Vytvoriť objednávku</Button>
            </ToolbarItem>
            <ToolbarItem variant="pagination">
              <Pagination {...pager} isCompact />
            </ToolbarItem>
          </ToolbarContent>
        </Toolbar>
        <Table aria-label="Objednávky" variant="compact">
          <Thead>
            <Tr>
              {data.columns.map(({ title }) => (
                <Th key={title}>{title}</Th>
              ))}
              <Th screenReaderText="Akcie" />
            </Tr>
          </Thead>
          <Tbody>
            {rows.slice((page - 1) * perPage, page * perPage).map((row) => (
              <Tr key={row.id}>
                {data.columns.map(({ title, field }) => (
                  <Td key={field} dataLabel={title}>
                    {CELLS[field]?.(row) ?? row[field]}
                  </Td>
                ))}
                <Td isActionCell>
                  <ActionsColumn items={[{ title: 'Vystaviť faktúru' }, { title: 'Stornovať' }]} />
                </Td>
              </Tr>
            ))}
          </Tbody>
        </Table>
        <Pagination {...pager} variant="bottom" />
      </PageSection>
    </Page>
  );
}

createRoot(document.getElementById('root')).render(<Orders />);
readyWhen('tbody a');
