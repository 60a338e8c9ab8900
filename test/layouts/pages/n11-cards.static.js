import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #202020; background: #f4f4f6 } a { color: #5d3ebc; text-decoration: none } #header { display: flex; gap: 26px; padding: 14px 30px; background: #1c1c1e; color: #fff } #header a { color: #fff } #main { padding: 0 30px } input, button { padding: 6px 10px } .orderBox { margin-top: 12px; border: 1px solid #dedee3; border-radius: 6px; background: #fff } .orderTop { display: flex; gap: 30px; padding: 8px 14px; border-bottom: 1px solid #ececf0 } .orderInfo { display: grid; grid-template-columns: 1fr 180px 190px 150px 130px 110px; gap: 12px; align-items: start; padding: 12px 14px } .title { display: block; color: #7a7a85; font-size: 12px } img { margin: 0 8px 4px 0; vertical-align: middle }
</style>`;
const fact = (label, value) =>
  `<div class="info"><span class="title">${label}</span><span class="value">${value || '-'}</span></div>`;
const product = ({ name, quantity }) =>
  `<div><img alt="" width="34" src="${photo(name)}"><a href="#urun">${name}</a> ${quantity} Adet</div>`;
const card = (row) =>
  `<div class="orderBox"><div class="orderTop"><input type="checkbox"><span>Sipariş No: <a href="#siparis"><b>${row.id}</b></a></span><span>Sipariş Tarihi: ${row.date} ${clock(row)}</span></div><div class="orderInfo"><div>${each(row.lines, product)}</div>${fact('Alıcı', row.customer)}${fact('Takip No', row.tracking)}${fact('Durum', row.status)}${fact('Toplam Tutar', row.total)}${buttons([row.stage ? 'Detay' : 'Onayla'])}</div></div>`;

export default ({ rows }) => ({
  head,
  body: `<div id="header"><b>n11 Satıcı Ofisi</b>${named('Ana Sayfa, Ürünler, Siparişler, Kampanyalar, Hesabım', (name) => `<a href="#">${name}</a>`)}</div>
  <div id="main"><h1>Sipariş Yönetimi</h1><input placeholder="Sipariş numarası"> <input placeholder="Alıcı adı"> ${buttons(['Listele', 'Excel İndir'])} Toplam ${rows.length} sipariş${each(rows, card)}</div>`,
});
