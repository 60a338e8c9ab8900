import data from 'page-data';
import fakeRestProvider from 'ra-data-fakerest';
import polyglotI18nProvider from 'ra-i18n-polyglot';
import french from 'ra-language-french';
import { Admin, ChipField, DataTable, EditButton, List, Resource, SearchInput } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';

const source = (field) => (field === 'id' ? 'reference' : field);
const commandes = data.rows.map((row, index) => ({
  id: index + 1,
  ...Object.fromEntries(data.columns.map(({ field }) => [source(field), row[field]])),
}));

const Orders = () => (
  <List filters={[<SearchInput key="q" source="q" alwaysOn />]}>
    <DataTable>
      {data.columns.map(({ title, field }) => (
        <DataTable.Col
          key={field}
          source={source(field)}
          label={title}
          field={field === 'status' ? ChipField : undefined}
          align={field === 'total' ? 'right' : undefined}
        />
      ))}
      <DataTable.Col>
        <EditButton />
      </DataTable.Col>
    </DataTable>
  </List>
);
const Empty = () => null;

createRoot(document.getElementById('root')).render(
  <Admin
    disableTelemetry
    title="Affiches & Cie"
    dataProvider={fakeRestProvider({ commandes }, false, 80)}
    i18nProvider={polyglotI18nProvider(() => french, 'fr', [], { allowMissing: true })}
  >
    <Resource name="commandes" list={Orders} />
    {['factures', 'affiches', 'clients'].map((name) => (
      <Resource key={name} name={name} list={Empty} />
    ))}
  </Admin>,
);
readyWhen('tbody .MuiChip-root');
