import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #121926; background: #f8fafc } a { color: #6f55ff; text-decoration: none } aside { flex: 0 0 170px; min-height: 96vh; padding: 16px 18px; background: #121926; color: #fff } aside a { display: block; padding: 9px 0; color: #cdd5df } main { flex: 1; padding: 0 24px } button { padding: 6px 12px } .title { display: flex; gap: 10px; align-items: center } h1 { font-size: 20px } .tag { margin-right: auto; padding: 2px 8px; border-radius: 4px; background: #e0f2fe } .columns { display: grid; grid-template-columns: 1fr 330px; gap: 18px } .box { margin-bottom: 16px; padding: 14px 18px; border: 1px solid #e3e8ef; border-radius: 8px; background: #fff } .box-title { margin-bottom: 8px; font-weight: 600 } .muted { color: #697586 } .pair { display: flex; justify-content: space-between; padding: 3px 0 } .item { display: grid; grid-template-columns: 44px 1fr 140px 100px; gap: 10px; align-items: center; padding: 8px 0 }
</style>`;
const box = (title, body) => `<div class="box"><div class="box-title">${title}</div>${body}</div>`;
const facts = (pairs) =>
  each(
    Object.entries(pairs),
    ([label, value]) => `<div class="pair"><span class="muted">${label}</span><span>${value}</span></div>`,
  );
const item = ([name, sku, quantity, price, total]) =>
  `<div class="item"><img alt="" width="44" src="${photo(name)}"><div><a href="#product">${name}</a><div class="muted">SKU: ${sku}</div></div><div>${quantity} x ${price}</div><div>${total}</div></div>`;

export default (order) => ({
  head,
  body: `<aside><b>ikas</b>${named('Giriş, Siparişler, Ürünler, Müşteriler, Raporlar, İndirimler', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <main><div class="title"><h1>Sipariş ${order.id}</h1><span class="tag">${order.status}</span>${buttons(['İade Et', 'Yazdır'])}</div><div class="columns"><div>
  ${box('Gönderilen Ürünler (3)', each(order.lines, item) + facts({ 'Kargo Firması': 'Yurtiçi Kargo', 'Takip Numarası': `<a href="#takip">${order.tracking}</a>` }))}
  ${box('Zaman Çizelgesi', `<p><span class="muted">14 Kas 2026 11:05</span><br>Müşteriye kargo bildirimi gönderildi.</p><p><span class="muted">13 Kas 2026 16:32 · Deniz</span><br>Müşteri aradı, bedenin ${order.mentioned} numaralı siparişle aynı olmasını istiyor.</p>`)}</div>
  <div>${box('Sipariş Özeti', facts({ Tarih: '13 Kas 2026 14:18', 'Satış Kanalı': 'Online Mağaza', 'Ödeme Yöntemi': 'Kredi Kartı', 'Kargo Tutarı': 'Ücretsiz', Toplam: `<b>${order.total}</b>` }))}${box('Müşteri', `<a href="#customer">${order.customer}</a><div>${order.email}</div><div class="muted">4. siparişi</div>`)}${box('Sevkiyat Adresi', `${order.customer}<br>Caferağa Mah. Moda Cad. No: 58/3<br>Kadıköy, İstanbul`)}</div></div></main>`,
});
