import { flexRender, getCoreRowModel, getSortedRowModel, useReactTable } from '@tanstack/react-table';
import { useVirtualizer } from '@tanstack/react-virtual';
import data from 'page-data';
import { useRef } from 'react';
import { createRoot } from 'react-dom/client';
import { readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const WIDTHS = { email: 300, customer: 200, id: 110, total: 110 };
const columns = data.columns.map(({ title, field }) => ({ header: title, accessorKey: field }));
const cellStyle = ({ column }) => ({
  display: 'flex',
  boxSizing: 'border-box',
  padding: 10,
  width: WIDTHS[column.id] ?? 150,
});

function Orders() {
  const box = useRef(null);
  const table = useReactTable({
    data: data.rows,
    columns,
    getCoreRowModel: getCoreRowModel(),
    getSortedRowModel: getSortedRowModel(),
  });
  const { rows } = table.getRowModel();
  const virtual = useVirtualizer({
    count: rows.length,
    estimateSize: () => 41,
    getScrollElement: () => box.current,
    overscan: 5,
  });
  return (
    <div ref={box} style={{ height: 640, overflow: 'auto', position: 'relative', border: '1px solid #e5e7eb' }}>
      <table style={{ display: 'grid' }}>
        <thead style={{ display: 'grid', position: 'sticky', top: 0, zIndex: 1, background: '#f3f4f6' }}>
          <tr style={{ display: 'flex' }}>
            {table.getFlatHeaders().map((header) => (
              <th key={header.id} style={cellStyle(header)} onClick={header.column.getToggleSortingHandler()}>
                {header.column.columnDef.header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody style={{ display: 'grid', height: virtual.getTotalSize(), position: 'relative' }}>
          {virtual.getVirtualItems().map(({ index, start }) => (
            <tr
              key={rows[index].id}
              data-index={index}
              ref={virtual.measureElement}
              style={{
                display: 'flex',
                position: 'absolute',
                width: '100%',
                transform: `translateY(${start}px)`,
                borderBottom: '1px solid #e5e7eb',
              }}
            >
              {rows[index].getVisibleCells().map((cell) => (
                <td key={cell.id} style={cellStyle(cell)}>
                  {flexRender(cell.column.columnDef.cell, cell.getContext())}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
createRoot(mount(data)).render(<Orders />);
readyWhen('td');
