import data from 'page-data';
import { createRoot } from 'react-dom/client';
import { Virtuoso } from 'react-virtuoso';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const style = `
  .flex { display: flex; align-items: center } .flex-1 { flex: 1; padding: 14px 12px } .border-b { border-bottom: 1px solid #e5e7eb }
  .text-gray-500 { color: #6b7280; background: #f9fafb } .rounded { border-radius: 6px; padding: 3px 8px; background: #dcfce7 }`;
const line = (_, row) => (
  <div className="flex border-b">
    {data.columns.map(({ field }) => (
      <div key={field} className="flex-1">
        {field === 'status' ? <span className="rounded">{row.status}</span> : row[field] || '-'}
      </div>
    ))}
  </div>
);

createRoot(mount(data)).render(
  <>
    <style>{style}</style>
    <p>총 {data.rows.length}건</p>
    <div className="flex border-b text-gray-500">
      {data.columns.map(({ title }) => (
        <div key={title} className="flex-1">
          {title}
        </div>
      ))}
    </div>
    <Virtuoso style={{ height: 570 }} data={data.rows} itemContent={line} />
  </>,
);
readyWhen('.rounded');
