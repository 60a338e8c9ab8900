import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #182433; background: #f6f8fb } a { color: #12947c; text-decoration: none } aside { width: 190px; min-height: 770px; padding: 15px; background: #1e2433; color: #fff } aside a { display: block; padding: 8px 0; color: #c6cbd6 } .page-wrapper { flex: 1; padding: 14px 24px } h1 { margin: 4px 0; font-size: 22px } .row { display: grid; grid-template-columns: 1fr 290px; gap: 16px; margin-top: 12px } .card { margin-bottom: 12px; border: 1px solid #dce1e7; border-radius: 6px; background: #fff } .card-header { padding: 8px 14px; border-bottom: 1px solid #dce1e7; font-weight: 600 } .card-body { padding: 10px 14px } address { font-style: normal }
  table { width: 100%; border-collapse: collapse } th { text-align: left } td, th { padding: 6px 4px } .text-end { text-align: right } .text-secondary { color: #667382 } .badge { padding: 2px 8px; border-radius: 4px; background: #d9f3e0; font-size: 13px }
</style>`;
const card = (title, body) =>
  `<div class="card"><div class="card-header">${title}</div><div class="card-body">${body}</div></div>`;
const item = ([name, code, price, quantity, total]) =>
  `<tr><td><a href="#product">${name}</a><div class="text-secondary">${code}</div></td><td>${price}</td><td>${quantity}</td><td class="text-end">${total}</td></tr>`;
const sum = (label, value) =>
  `<tr><th colspan="3" class="text-end">${label}:</th><td class="text-end">${value}</td></tr>`;
const address = (name) => `<address><strong>${name}</strong><br>ul. Lipowa 14/3<br>20-020 Lublin<br>POLSKA</address>`;

export default (order) => ({
  head,
  body: `<aside><h3>Sylius</h3>${named('Pulpit, Produkty, Zamówienia, Klienci, Promocje, Opinie o produktach, Konfiguracja', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <div class="page-wrapper"><div class="text-secondary"><a href="#">Pulpit</a> / <a href="#">Zamówienia</a> / ${order.id}</div><h1>Zamówienie ${order.id}</h1><div><span class="badge">${order.status}</span> <span class="text-secondary">12.11.2026 18:42</span> · <span><span class="text-secondary">Kanał:</span> <span>Sklep PL</span></span> ${buttons(['Historia', 'Wyślij ponownie potwierdzenie'])}</div>
  <div class="row"><div>${card('Pozycje', `<table><thead><tr>${named('Produkt, Cena jednostkowa, Ilość', (name) => `<th>${name}</th>`)}<th class="text-end">Suma</th></tr></thead><tbody>${each(order.lines, item)}</tbody><tfoot>${sum('Suma pozycji', '397,00 zł')}${sum('Koszt wysyłki', '15,99 zł')}${sum('Suma zamówienia', order.total)}</tfoot></table>`)}
  ${card('Płatności', `<table><thead><tr>${named('Metoda, Kwota, Stan, Akcje', (name) => `<th>${name}</th>`)}</tr></thead><tbody><tr><td>Przelewy24</td><td>${order.total}</td><td><span class="badge">Zakończona</span></td><td>${buttons(['Zwrot'])}</td></tr></tbody></table>`)}
  ${card('Przesyłki', `<table><thead><tr>${named('Metoda, Kod śledzenia, Stan', (name) => `<th>${name}</th>`)}</tr></thead><tbody><tr><td>InPost Kurier</td><td>${order.tracking}</td><td><span class="badge">Wysłana</span></td></tr></tbody></table>`)}
  ${card('Uwagi', `Proszę o ten sam rozmiar koszuli co poprzednio, w zamówieniu ${order.mentioned}.`)}</div>
  <div>${card('Klient', `<div><a href="#customer">${order.customer}</a></div><div class="text-secondary">Klient od 03.02.2025</div><div><a href="mailto:${order.email}">${order.email}</a></div><div>+48 600 555 018</div>`)}${card('Adres wysyłki', address(order.customer))}${card('Adres rozliczeniowy', address(order.customer))}</div></div></div>`,
});
