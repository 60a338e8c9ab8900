import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #484848; background: #f5f5f5 } a { color: inherit; text-decoration: none } .header { display: flex; gap: 26px; align-items: center; padding: 12px 32px; background: #fff } .logo { color: #ff6000; font-size: 20px } .page { padding: 0 32px } .status-tabs { display: flex; gap: 26px; margin-bottom: 12px } input, button { padding: 6px 10px }
  .order-card { margin-top: 12px; border: 1px solid #e2e2e2; border-radius: 8px; background: #fff } .order-card__head { display: flex; gap: 20px; align-items: center; padding: 8px 16px; border-bottom: 1px solid #eee } .order-card__head a { color: #ff6000; font-weight: 600 } .order-card__body { display: grid; grid-template-columns: 1fr 170px 150px 190px 120px 120px; gap: 12px; align-items: start; padding: 12px 16px } .product { display: flex; gap: 10px; margin-bottom: 6px } .caption { color: #919191; font-size: 12px } .text { font-weight: 600 }
</style>`;
const info = (caption, text) =>
  `<div class="info"><div class="caption">${caption}</div><div class="text">${text}</div></div>`;
const product = ({ name, quantity }) =>
  `<div class="product"><img alt="" width="42" src="${photo(name)}"><div><a href="#urun">${name}</a><div class="caption">${quantity} adet</div></div></div>`;
const card = (
  row,
) => `<div class="order-card"><div class="order-card__head"><input type="checkbox"><span>Sipariş no: <a href="#siparis/${row.id}">${row.id}</a> ${icon('copy', 12)}</span><span>Sipariş tarihi: ${row.date} ${clock(row)}</span></div>
  <div class="order-card__body"><div>${each(row.lines, product)}</div>${info('Müşteri', row.customer)}${info('Sipariş durumu', row.status)}<div>${row.tracking ? `${info('Kargo takip no', row.tracking)}<div class="caption">${row.carrier}</div>` : ''}</div>${info('Toplam tutar', row.total)}<div>${buttons([row.stage === 1 ? 'Paketle' : 'Detaya git'])}</div></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="header"><b class="logo">hepsiburada</b>${named('Ürünler, Siparişler, Kampanyalar, Muhasebe, Raporlar', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="page"><h2>Siparişler</h2><div class="status-tabs"><b>Tümü (${rows.length})</b>${each(statuses, (status) => `<a href="#">${status}</a>`)}</div><div><input size="40" placeholder="Sipariş no veya müşteri adı"> ${buttons(['Filtrele', 'Excel olarak indir'])}</div><div class="order-list">${each(rows, card)}</div></div>`,
});
