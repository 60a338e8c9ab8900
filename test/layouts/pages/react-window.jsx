import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { List } from 'react-window';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

const style = `
  .grid { display: grid; grid-template-columns: 36px 2fr 3fr 1fr 2fr 2fr 1.5fr 110px; gap: 12px; align-items: center; box-sizing: border-box }
  .border-b { border-bottom: 1px solid #e5e7eb } .text-xs { font-size: 12px; color: #6b7280 } .uppercase { text-transform: uppercase } .text-right { text-align: right }`;

function Line({ index, style, rows, ariaAttributes }) {
  const row = rows[index];
  return (
    <div className="grid border-b" style={style} {...ariaAttributes}>
      <input type="checkbox" aria-label="Select" />
      <div>
        <a href={`#orders/${row.number}`}>{row.id}</a>
        <div className="text-xs">{row.date}</div>
      </div>
      <div>
        <div>{row.customer}</div>
        <div className="text-xs">{row.email}</div>
      </div>
      <div>{row.method}</div>
      <div>{row.tracking || '—'}</div>
      <div>
        <span className="pill">{row.status}</span>
      </div>
      <div className="text-right">{row.total}</div>
      <button type="button">{row.tracking ? 'Track' : 'Ship now'}</button>
    </div>
  );
}

const root = createRoot(
  mountBelow(data, tabs(['All', ...data.statuses]) + toolbar('Search by order, AWB or buyer', ['Sync', 'Add order'])),
);
showFiltered(data, (rows) =>
  root.render(
    <>
      <style>{style}</style>
      <div className="grid border-b text-xs uppercase">
        <input type="checkbox" aria-label="Select all" />
        {['Order', 'Customer', 'Payment', 'AWB', 'Status'].map((title) => (
          <div key={title}>{title}</div>
        ))}
        <div className="text-right">Amount</div>
      </div>
      <List style={{ height: 520 }} rowComponent={Line} rowCount={rows.length} rowHeight={58} rowProps={{ rows }} />
    </>,
  ),
);
readyWhen('.pill');
