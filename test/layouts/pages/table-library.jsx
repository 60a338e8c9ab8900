import { getTheme } from '@table-library/react-table-library/baseline';
import { CompactTable } from '@table-library/react-table-library/compact';
import { useTheme } from '@table-library/react-table-library/theme';
import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const columns = data.columns.map(({ title, field }) => ({ label: title, renderCell: (row) => row[field] }));

function Orders({ nodes }) {
  const theme = useTheme([
    getTheme(),
    { Table: '--data-table-library_grid-template-columns: 120px 120px 220px 1fr 130px 150px 140px;' },
  ]);
  return (
    <div style={{ height: 510 }}>
      <CompactTable
        columns={columns}
        data={{ nodes }}
        theme={theme}
        virtualizedOptions={{ rowHeight: () => 36 }}
        layout={{ isDiv: true, fixedHeader: true, custom: true }}
      />
    </div>
  );
}

const root = createRoot(
  mountBelow(data, statusTiles(data) + toolbar('Aufträge durchsuchen', ['Drucken', 'Neuer Auftrag'])),
);
showFiltered(data, (rows) => root.render(<Orders nodes={rows} />));
readyWhen('[role="gridcell"]');
