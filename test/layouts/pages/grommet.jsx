import {
  Anchor,
  Box,
  Button,
  Data,
  DataSearch,
  DataSummary,
  DataTable,
  Grommet,
  grommet,
  Header,
  Heading,
  Nav,
  Pagination,
  Text,
  Toolbar,
} from 'grommet';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';

const COLOURS = ['status-unknown', 'status-warning', 'brand', 'status-ok', 'status-critical'];
const CELLS = {
  id: (row) => <Anchor href={`#/comandes/${row.number}`} label={row.id} />,
  status: (row) => (
    <Box direction="row" align="center" gap="xsmall">
      <Box round pad="5px" background={COLOURS[row.stage]} />
      <Text>{row.status}</Text>
    </Box>
  ),
};
const columns = data.columns.map(({ title, field }) => ({
  property: field,
  header: title,
  primary: field === 'id',
  align: field === 'total' ? 'end' : 'start',
  render: CELLS[field],
}));
const properties = Object.fromEntries(data.columns.map(({ title, field }) => [field, { label: title, search: true }]));
const messages = {
  messages: {
    dataSearch: { label: 'Cerca' },
    dataSummary: {
      items: 'comandes',
      filtered: '{filteredTotal} de {total} {items}',
      filteredSingle: '1 de {total} {items}',
    },
  },
};
const theme = {
  ...grommet,
  text: { medium: { size: '15px', height: '22px' } },
  global: { font: { family: 'system-ui', size: '15px' } },
};

document.body.style.margin = 0;
createRoot(document.getElementById('root')).render(
  <Grommet theme={theme} messages={messages}>
    <Header background="brand" pad={{ horizontal: 'medium', vertical: 'small' }}>
      <Text weight="bold">Forn del Pont</Text>
      <Nav direction="row">
        {['Inici', 'Comandes', 'Repartiment', 'Clients'].map((name) => (
          <Anchor key={name} href="#" color="white" label={name} />
        ))}
      </Nav>
    </Header>
    <Box pad={{ horizontal: 'medium', bottom: 'medium' }}>
      <Heading level={3} margin={{ vertical: 'small' }}>
        Comandes
      </Heading>
      <Data data={data.rows} properties={properties} defaultView={{ step: 10, page: 1 }}>
        <Toolbar>
          <DataSearch placeholder="Cerca" />
          <Button primary label="Nova comanda" />
        </Toolbar>
        <DataSummary />
        <DataTable columns={columns} sortable />
        <Pagination alignSelf="end" margin={{ top: 'small' }} />
      </Data>
    </Box>
  </Grommet>,
);
readyWhen('tbody a');
