import { each } from '../../corpus/lib/page.js';
import { clock, icon, named, options, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.45 Rubik, system-ui, sans-serif; color: #273142; background: #f7f8fa } a { color: inherit; text-decoration: none } .header-wrapper { display: flex; gap: 30px; align-items: center; padding: 12px 28px; background: #273142; color: #fff } .page { padding: 0 28px } .tabs { display: flex; background: #fff } .tab { flex: 1; padding: 8px; text-align: center } .tab.selected { border-bottom: 3px solid #f27a1a; color: #f27a1a } .tab small { display: block; color: #888 }
  .filters { display: flex; gap: 10px; padding: 14px 0 } input, select, button { padding: 7px 10px; border: 1px solid #d5d9e1; border-radius: 6px; background: #fff } .primary { background: #f27a1a; color: #fff } table { width: 100%; border-collapse: collapse; background: #fff } th { background: #f1f2f7; text-align: left } th, td { padding: 10px; border: 1px solid #e5e7ed; vertical-align: top } td button { display: block; width: 100%; margin-bottom: 4px }
  .order-number { color: #f27a1a; font-weight: 600 } .muted { color: #7b8190; font-size: 12px } .product { display: flex; gap: 8px; align-items: center; margin-bottom: 4px } .quantity { padding: 0 6px; border-radius: 50%; background: #f27a1a; color: #fff }
</style>`;
const product = ({ name, quantity }) =>
  `<div class="product"><span class="quantity">${quantity}</span><img alt="" width="34" src="${photo(name)}"><div><a href="#urun">${name}</a><div class="muted">Barkod: 86812340${10009 + name.length * 431}</div></div></div>`;
const shipment = (row) => `<tr data-v-3f1c><td><input type="checkbox"></td>
  <td><div class="order-number">${icon('box')} <span>${row.id}</span> ${icon('copy', 12)}</div><div class="muted">Sipariş Tarihi: ${row.date} ${clock(row)}</div><div class="muted">Paket No: ${3100000000 + (row.number % 99991) * 37}</div></td>
  <td><div class="customer-name">${row.customer}</div></td><td>${each(row.lines, product)}</td>
  <td>${row.tracking ? `<b>${row.carrier}</b><div>${row.tracking}</div><a class="muted" href="#takip">Kargo Takibi</a>` : '<span class="muted">Etiket oluşturulmadı</span>'}</td>
  <td><div class="muted">Satış Tutarı:</div><b>${row.total}</b></td><td><span>${row.status}</span></td>
  <td>${row.stage < 2 ? '<button type="button" class="primary">Kargo Etiketini Yazdır</button>' : ''}<button type="button">İşlemler ${icon('down', 12)}</button></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div id="app"><div class="header-wrapper"><b style="font-size:18px">Satıcı Paneli</b>${named('ÜRÜN, SİPARİŞ &amp; KARGO, FİNANS, PROMOSYON, RAPORLAR', (name) => `<a href="#">${name}</a>`)}<span style="margin-left:auto">${icon('bell')} Ege Çarşısı</span></div>
  <div class="page"><h2>Siparişler</h2><div class="tabs"><div class="tab selected">Tüm Siparişler<small>${rows.length} Paket</small></div>${each(statuses, (status, stage) => `<div class="tab">${status}<small>${rows.filter((row) => row.stage === stage).length} Paket</small></div>`)}</div>
  <div class="filters">${named('Müşteri Adı, Sipariş No, Paket No, Kargo Kodu', (name) => `<input placeholder="${name}">`)}<button type="button">Temizle</button><button type="button" class="primary">Filtrele</button><select style="margin-left:auto">${options('Her Sayfada 50, Her Sayfada 100')}</select></div>
  <table class="shipment-packages"><thead><tr><th><input type="checkbox"></th>${named('Sipariş Bilgileri, Alıcı, Bilgiler, Kargo, Fatura, Durum, İşlemler', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(rows, shipment)}</tbody></table></div></div>`,
});
