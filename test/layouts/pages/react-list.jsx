import data from 'page-data';
import { createRoot } from 'react-dom/client';
import reactList from 'react-list';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { tabs, toolbar } from '../lib/furniture.js';

// The package is CommonJS, so its default export is a property.
const ReactList = reactList.default;
const style = `<style>
  .order-row, .order-head { display: flex; align-items: center; box-sizing: border-box; height: 48px; border-bottom: 1px solid #e5e7eb } .order-head { height: 38px; background: #f1f5f9; color: #475569; font-weight: 600 } .cell { flex: 1; padding: 0 10px } .cell:last-child { text-align: right }
</style>`;
const CELLS = {
  id: (row) => <a href={`#orders/${row.number}`}>{row.id}</a>,
  status: (row) => <span className="pill">{row.status}</span>,
};
const Orders = ({ rows }) => (
  <>
    <div className="order-head">
      {data.columns.map(({ title }) => (
        <div key={title} className="cell">
          {title}
        </div>
      ))}
    </div>
    <div style={{ overflow: 'auto', maxHeight: 520 }}>
      <ReactList
        type="uniform"
        length={rows.length}
        itemRenderer={(index, key) => (
          <div key={key} className="order-row">
            {data.columns.map(({ field }) => (
              <div key={field} className="cell">
                {CELLS[field]?.(rows[index]) ?? rows[index][field]}
              </div>
            ))}
          </div>
        )}
      />
    </div>
  </>
);

const root = createRoot(
  mountBelow(
    data,
    style + tabs(['All', ...data.statuses]) + toolbar('Search by order ID, buyer or AWB', ['Download CSV']),
  ),
);
showFiltered(data, (rows) => root.render(<Orders rows={rows} />));
readyWhen('.order-row .pill');
