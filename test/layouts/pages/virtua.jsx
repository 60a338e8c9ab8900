import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { VList } from 'virtua';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const line = {
  display: 'grid',
  gridTemplateColumns: '30px 110px 110px 1fr 90px 190px 120px 120px 50px',
  alignItems: 'center',
  padding: '8px 0',
  borderBottom: '1px solid #e5e7eb',
};
const muted = { color: '#6b7280' };
// The email has no column: it stands under the name.
const headed = data.columns.filter(({ field }) => field !== 'email');

const Order = ({ row }) => (
  <div style={line}>
    <input type="checkbox" aria-label="Velg" />
    <a href={`#bestillinger/${row.number}`}>{row.id}</a>
    <div>{row.date}</div>
    <div>
      <div>{row.customer}</div>
      <small style={muted}>{row.email}</small>
    </div>
    <div>{row.method}</div>
    <div>{row.tracking || '–'}</div>
    <div>
      <span className="pill">{row.status}</span>
    </div>
    <div>{row.total}</div>
    <button type="button" aria-label="Flere valg">
      ⋯
    </button>
  </div>
);

const root = createRoot(
  mountBelow(data, tabs(['Alle', ...data.statuses]) + toolbar('Søk i bestillinger', ['Eksporter', 'Ny bestilling'])),
);
showFiltered(data, (rows) =>
  root.render(
    <>
      <div style={{ ...line, ...muted }}>
        <input type="checkbox" aria-label="Velg alle" />
        {headed.map(({ title }) => (
          <div key={title}>{title}</div>
        ))}
      </div>
      <VList style={{ height: 480 }}>
        {rows.map((row) => (
          <Order key={row.id} row={row} />
        ))}
      </VList>
      <p style={muted}>{rows.length} bestillinger</p>
    </>,
  ),
);
readyWhen('.pill');
