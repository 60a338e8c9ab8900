import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.45 'Open Sans', system-ui, sans-serif; color: #31353b; background: #f3f4f5 } a { color: #03ac0e; text-decoration: none } p, h6 { margin: 0; font-size: inherit }
  .css-1h0 { display: flex; justify-content: space-between; padding: 12px 24px; background: #fff; box-shadow: 0 1px 4px #0002 } .css-9sd { position: absolute; width: 170px; padding: 12px } .css-9sd a { display: block; padding: 10px; color: inherit } .css-m4n { margin: 0 24px 0 200px }
  .css-c4r { margin-bottom: 14px; border-radius: 8px; background: #fff; box-shadow: 0 1px 6px #0002 } .css-r0w { display: flex; gap: 10px; align-items: center; padding: 10px 16px } .css-r0w + .css-r0w { border-top: 1px solid #eee } .css-g1 { flex: 1; align-self: start } .css-g2 { display: flex; flex: 1.6; gap: 10px; align-self: start } .css-end { margin-left: auto } .css-mut { color: #6d7588 }
  button, input, select { padding: 6px 14px; border: 1px solid #d6dfeb; border-radius: 8px; background: #fff } .css-pri { background: #03ac0e; color: #fff }
</style>`;
const ACTIONS = ['Terima Pesanan', 'Konfirmasi Pengiriman', 'Lacak', 'Lihat Ulasan', 'Lihat Alasan'];
const fact = (label, value) => `<h6>${label}</h6><p class="css-mut">${value}</p>`;
const card = (row) => `<div class="css-c4r" data-testid="divSOMOrderCard">
  <div class="css-r0w"><input type="checkbox"><h6>${row.status}</h6><span class="css-mut">/</span><span class="css-mut">Invoice</span><a href="#invoice-${row.number}">${row.id}</a><span class="css-mut">/</span>${icon('user')}<p>${row.customer}</p><span class="css-mut">/</span><p class="css-mut">${row.date}, ${clock(row)} WIB</p>${row.stage < 2 ? '<p class="css-end">Batas Respons <b style="color:#ff8b00">19 Nov; 17:00</b></p>' : ''}</div>
  <div class="css-r0w"><div class="css-g2"><img width="56" height="56" alt="" src="${photo(row.product)}"><div><h6>${row.product}</h6><p class="css-mut">${row.lines.at(-1).quantity} barang</p>${row.lines.length > 1 ? `<a href="#">Lihat ${row.lines.length - 1} produk lainnya</a>` : ''}</div></div>
    <div class="css-g1">${fact('Alamat', `${row.customer} (${row.phone})<br>${row.city} ${row.postcode}`)}</div><div class="css-g1">${fact('Kurir', row.carrier || 'Reguler')}${row.tracking && fact('Nomor Resi', row.tracking)}</div><div class="css-g1">${fact('Pembayaran', row.method)}</div></div>
  <div class="css-r0w"><h6>Total Penjualan</h6><h6 class="css-end">${row.total}</h6></div>
  <div class="css-r0w"><span class="css-mut">${icon('note')} Chat Pembeli &nbsp; ${icon('print')} Cetak Label</span><button type="button" class="css-end css-pri">${ACTIONS[row.stage]}</button></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="css-1h0"><b style="color:#03ac0e;font-size:18px">Seller</b><span>${icon('bell')} Kedai Kopi Senja</span></div>
  <div class="css-9sd">${named('Home, Produk, Pesanan, Chat, Statistik, Kata Pembeli', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="css-m4n"><h2>Daftar Pesanan</h2><div class="css-c4r"><div class="css-r0w" style="gap:28px"><a href="#"><b>Semua Pesanan</b></a>${each(statuses, (status, stage) => `<div>${status} (${rows.filter((row) => row.stage === stage).length})</div>`)}</div>
  <div class="css-r0w"><input size="40" placeholder="Cari nama pembeli, produk, invoice, resi"><select>${options('Pilih Kurir, JNE, SiCepat')}</select><select>${options('Paling Baru, Paling Lama')}</select><button type="button" class="css-end">Unduh Laporan</button></div></div><div>${each(rows, card)}</div></div>`,
});
