import data from 'page-data';
import { useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { ViewportList } from 'react-viewport-list';
import { readyWhen } from '../../corpus/lib/page.js';
import { mountBelow, showFiltered } from '../lib/furnished.js';
import { statusTiles, toolbar } from '../lib/furniture.js';

const style = `<style>
  .list-head, .item { display: grid; grid-template-columns: 110px 120px 180px 1fr 130px 160px 120px; align-items: center; padding: 0 12px; box-sizing: border-box; height: 44px; border-bottom: 1px solid #e5e7eb } .list-head { color: #64748b; font-weight: 600 } .scroll-container { height: 480px; overflow-y: auto }
</style>`;
const Item = ({ row }) => (
  <div className="item">
    <a href={`#order/${row.number}`}>{row.id}</a>
    <span>{row.date}</span>
    <strong>{row.customer}</strong>
    <span>{row.email}</span>
    <span>{row.method}</span>
    <div>
      <span className="pill">{row.status}</span>
    </div>
    <span>{row.total}</span>
  </div>
);

function Orders({ rows }) {
  const viewport = useRef(null);
  return (
    <>
      <div className="list-head">
        {data.columns.map(({ title }) => (
          <span key={title}>{title}</span>
        ))}
      </div>
      <div className="scroll-container" ref={viewport}>
        <ViewportList viewportRef={viewport} items={rows}>
          {(row) => <Item key={row.id} row={row} />}
        </ViewportList>
      </div>
    </>
  );
}

const root = createRoot(
  mountBelow(data, style + statusTiles(data) + toolbar('Search orders', ['Print labels', 'Export'])),
);
showFiltered(data, (rows) => root.render(<Orders rows={rows} />));
readyWhen('.item .pill');
