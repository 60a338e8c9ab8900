import 'react-base-table/dist/styles.css';
import data from 'page-data';
import { useMemo, useState } from 'react';
import BaseTable, { AutoResizer } from 'react-base-table';
import { createRoot } from 'react-dom/client';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, menuIcon, named } from '../lib/parts.js';

const TONES = ['#b45309', '#7c3aed', '#0369a1', '#15803d', '#b91c1c'];
const CELLS = {
  id: ({ rowData }) => <a href={`#/pesanan/${rowData.number}`}>{rowData.id}</a>,
  status: ({ rowData }) => (
    <span className="chip" style={{ color: TONES[rowData.stage] }}>
      {rowData.status}
    </span>
  ),
};
const columns = [
  ...data.columns.map(({ title, field }) => ({
    key: field,
    dataKey: field,
    title,
    width: field === 'customer' ? 210 : 140,
    frozen: field === 'id' && 'left',
    cellRenderer: CELLS[field],
  })),
  {
    key: 'action',
    title: 'Tindakan',
    width: 110,
    frozen: 'right',
    cellRenderer: () => <button type="button">Cetak AWB</button>,
  },
];

function Orders() {
  const [search, setSearch] = useState('');
  const rows = useMemo(() => data.rows.filter(contains(data.columns, search)), [search]);
  return (
    <>
      <div className="caption">
        <input placeholder="Cari pesanan" value={search} onChange={(event) => setSearch(event.target.value)} />
        <span>{rows.length} pesanan</span>
      </div>
      <div style={{ height: 540 }}>
        <AutoResizer>
          {({ width, height }) => <BaseTable fixed width={width} height={height} columns={columns} data={rows} />}
        </AutoResizer>
      </div>
    </>
  );
}

const today = (label, stage) =>
  `<li>${label}<strong>${data.rows.filter((row) => row.stage === stage).length}</strong></li>`;
createRoot(
  draw(`<style>
    body { margin: 0; font: 14px system-ui, sans-serif; background: #fdf2f8 } #root { display: flex } aside { flex: none; width: 150px; padding: 16px } aside a { display: block; padding: 10px 0; color: #831843; text-decoration: none }
    article { flex: 1; min-width: 0; margin: 14px 14px 0 0; padding: 0 20px 20px; border-radius: 14px; background: #fff } .figures { display: flex; gap: 50px; padding: 0; list-style: none; color: #666 } .figures strong { display: block; font-size: 20px; color: #111 }
    .caption { display: flex; justify-content: space-between; align-items: center; margin-bottom: 12px } .caption input { width: 280px; padding: 7px } .chip { padding: 2px 8px; border: 1px solid; border-radius: 12px }
  </style>
  <aside><h3>Butik Seri</h3>${named('Utama, Pesanan, Penghantaran, Pelanggan, Laporan', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <article><h2>Senarai Pesanan</h2><ul class="figures">${today('Menunggu bayaran', 0)}${today('Perlu dihantar', 1)}${today('Dalam perjalanan', 2)}</ul><div id="list"></div></article>`),
).render(<Orders />);
readyWhen('.chip');
