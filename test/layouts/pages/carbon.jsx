import '@carbon/styles/css/styles.min.css';
import {
  Button,
  Content,
  DataTable,
  Header,
  HeaderMenuItem,
  HeaderName,
  HeaderNavigation,
  OverflowMenu,
  OverflowMenuItem,
  Pagination,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableHeader,
  TableRow,
  TableToolbar,
  TableToolbarContent,
  TableToolbarSearch,
  Tag,
} from '@carbon/react';
import data from 'page-data';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';

const TYPES = ['gray', 'purple', 'blue', 'green', 'red'];
const HEADERS = data.columns.map(({ title, field }) => ({ key: field, header: title }));
const content = ({ info, value }) =>
  info.header === 'status' ? (
    <Tag size="sm" type={TYPES[data.statuses.indexOf(value)]}>
      {value}
    </Tag>
  ) : (
    value
  );

function Orders({ rows, headers, getTableProps, onInputChange }) {
  const [{ page, pageSize }, setPaging] = useState({ page: 1, pageSize: 10 });
  const find = (event) => {
    onInputChange(event);
    setPaging({ page: 1, pageSize });
  };
  return (
    <TableContainer title="Commandes" description="Boutique en ligne, tous les entrepôts">
      <TableToolbar aria-label="Outils du tableau">
        <TableToolbarContent>
          <TableToolbarSearch persistent labelText="Rechercher" placeholder="Rechercher une commande" onChange={find} />
          <Button>Nouvelle commande</Button>
        </TableToolbarContent>
      </TableToolbar>
      <Table {...getTableProps()}>
        <TableHead>
          <TableRow>
            {headers.map(({ key, header }) => (
              <TableHeader key={key}>{header}</TableHeader>
            ))}
            <TableHeader aria-label="Actions" />
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.slice((page - 1) * pageSize, page * pageSize).map((row) => (
            <TableRow key={row.id}>
              {row.cells.map((cell) => (
                <TableCell key={cell.id}>{content(cell)}</TableCell>
              ))}
              <TableCell className="cds--table-column-menu">
                <OverflowMenu size="sm" flipped iconDescription="Options" align="left">
                  <OverflowMenuItem itemText="Rembourser" />
                </OverflowMenu>
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Pagination
        page={page}
        pageSize={pageSize}
        pageSizes={[10, 20, 30, 40, 50]}
        totalItems={rows.length}
        onChange={setPaging}
        backwardText="Page précédente"
        forwardText="Page suivante"
        itemsPerPageText="Éléments par page :"
        itemRangeText={(from, to, total) => `${from}–${to} sur ${total} éléments`}
        pageRangeText={(_, total) => `sur ${total} pages`}
      />
    </TableContainer>
  );
}

createRoot(document.getElementById('root')).render(
  <>
    <Header aria-label="Maison Verdier">
      <HeaderName href="#" prefix="Maison">
        Verdier
      </HeaderName>
      <HeaderNavigation aria-label="Navigation principale">
        {['Commandes', 'Catalogue', 'Retours', 'Comptabilité'].map((name, index) => (
          <HeaderMenuItem key={name} href="#" isActive={index === 0}>
            {name}
          </HeaderMenuItem>
        ))}
      </HeaderNavigation>
    </Header>
    <Content>
      <DataTable rows={data.rows} headers={HEADERS} size="md">
        {(table) => <Orders {...table} />}
      </DataTable>
    </Content>
  </>,
);
readyWhen('td .cds--tag');
