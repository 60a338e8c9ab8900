import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #171718; background: #f5f5f5 } a { color: inherit; text-decoration: none } header { padding: 14px 20px; background: #121212; color: #fff; font-size: 16px } .shell { display: flex } aside { width: 150px; padding: 10px 18px; background: #fff } aside a { display: block; padding: 9px 0 } main { flex: 1; padding: 0 22px } input, button { padding: 6px 10px } .tabs { display: flex; gap: 22px; margin-bottom: 12px } .tabs :first-child { color: #009995; font-weight: 700 } .order { margin-top: 12px; border-radius: 6px; background: #fff } .order-top { display: flex; gap: 22px; padding: 9px 14px; background: #fafafa } .order-top time { margin-left: auto } .order-body { display: grid; grid-template-columns: 1fr 110px 190px 130px 130px; gap: 14px; align-items: start; padding: 12px 14px } .muted { color: #6c6d6f } .product { display: flex; gap: 8px; align-items: center; margin-bottom: 4px }
</style>`;
const fact = (label, value) => `<div><div class="muted">${label}</div><div>${value}</div></div>`;
const product = ({ name, quantity }) =>
  `<div class="product"><img alt="" width="36" src="${photo(name)}"><span>${name}</span><span class="muted">× ${quantity}</span></div>`;
const card = (row) =>
  `<div class="order"><div class="order-top"><input type="checkbox"><div><span class="muted">ID Pesanan:</span> <a href="#order/${row.id}"><b>${row.id}</b></a> ${icon('copy', 13)}</div><div><span class="muted">Pembeli:</span> <span>${row.customer}</span> ${icon('note', 13)}</div><time class="muted">${row.date} ${clock(row)}</time></div>
  <div class="order-body"><div>${each(row.lines, product)}</div>${fact('Status', row.status)}<div>${fact('Penghantaran', 'Penghantaran standard')}${row.tracking && fact('No. penjejakan', row.tracking)}</div><div>${fact('Jumlah', `<b>${row.total}</b>`)}${fact('Pembayaran', row.method)}</div><button type="button">${row.stage === 1 ? 'Atur penghantaran' : 'Lihat butiran'}</button></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<header><b>TikTok Shop</b> Pusat Penjual</header><div class="shell"><aside>${named('Laman utama, Pesanan, Logistik, Afiliasi, Analitik, Kewangan', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <main><h1>Urus pesanan</h1><div class="tabs">${each(['Semua', ...statuses], (name) => `<a href="#">${name}</a>`)}</div><div><input size="36" placeholder="Cari ID pesanan atau nama produk"> ${buttons(['Tapis', 'Eksport'])} <span class="muted">${rows.length} pesanan ditemui</span></div>${each(rows, card)}</main></div>`,
});
