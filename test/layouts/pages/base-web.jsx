import { BaseProvider, LightTheme, LocaleProvider } from 'baseui';
import { CategoricalColumn, StatefulDataTable, StringColumn } from 'baseui/data-table';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { Client } from 'styletron-engine-monolithic';
import { Provider } from 'styletron-react';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const columns = data.columns.map(({ title, field }) =>
  (['method', 'status'].includes(field) ? CategoricalColumn : StringColumn)({
    title,
    mapDataToValue: (row) => row[field],
  }),
);
const rows = data.rows.map((row) => ({ id: row.id, data: row }));
const locale = {
  datatable: {
    filterAdd: 'Agregar filtro',
    searchAriaLabel: 'Buscar por texto',
    textQueryPlaceholder: 'Buscar',
    emptyState: 'Ningún pedido coincide con la búsqueda.',
  },
};

createRoot(mount(data)).render(
  <Provider value={new Client()}>
    <BaseProvider theme={LightTheme}>
      <LocaleProvider locale={locale}>
        <div style={{ height: 660 }}>
          <StatefulDataTable columns={columns} rows={rows} />
        </div>
      </LocaleProvider>
    </BaseProvider>
  </Provider>,
);
readyWhen(() => document.body.textContent.includes(data.rows[10].id));
