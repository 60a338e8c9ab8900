import { setDefaultFontLoading } from '@ui5/webcomponents-base/dist/config/Fonts.js';
import { AnalyticalTable } from '@ui5/webcomponents-react/AnalyticalTable';
import { Bar } from '@ui5/webcomponents-react/Bar';
import { Button } from '@ui5/webcomponents-react/Button';
import { Input } from '@ui5/webcomponents-react/Input';
import { Link } from '@ui5/webcomponents-react/Link';
import { ObjectStatus } from '@ui5/webcomponents-react/ObjectStatus';
import { ThemeProvider } from '@ui5/webcomponents-react/ThemeProvider';
import { Title } from '@ui5/webcomponents-react/Title';
import data from 'page-data';
import { useMemo, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';

setDefaultFontLoading(false);

const STATES = ['None', 'Critical', 'Information', 'Positive', 'Negative'];
const EXTRAS = {
  id: { Cell: ({ value }) => <Link href={`#SalesOrder-display/${value}`}>{value}</Link> },
  status: { Cell: ({ value, row }) => <ObjectStatus state={STATES[row.original.stage]}>{value}</ObjectStatus> },
  tracking: { width: 210 },
  total: { hAlign: 'End' },
};
const columns = data.columns.map(({ title, field }) => ({ Header: title, accessor: field, ...EXTRAS[field] }));

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <ThemeProvider>
      <Bar
        startContent={
          <Title level="H1" size="H4">
            Kundenaufträge verwalten
          </Title>
        }
        endContent={<Button design="Emphasized">Anlegen</Button>}
      />
      <div style={{ padding: '12px 24px' }}>
        <Input placeholder="Suchen" onInput={(event) => setSearch(event.target.value)} />
        <AnalyticalTable
          header={`Kundenaufträge (${rows.length})`}
          columns={columns}
          data={rows}
          selectionMode="Multiple"
          sortable
          visibleRows={13}
        />
      </div>
    </ThemeProvider>
  );
}

document.body.style.cssText = 'margin: 0; background: #f5f6f7';
createRoot(document.getElementById('root')).render(<Orders />);
readyWhen('[role="gridcell"] ui5-link');
