import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.4 'Open Sans', system-ui, sans-serif; color: #4a4f55; background: #f4f5f7 } a { color: #0f74d4; text-decoration: none } #main-menu { width: 76px; background: #2b3035; text-align: center } #main-menu a { display: block; padding: 14px 0; color: #ccd; font-size: 11px }
  #statuses { width: 160px; padding: 14px } #statuses li { padding: 5px 0; list-style: none } .badge { display: inline-block; min-width: 20px; padding: 1px 5px; border-radius: 3px; background: #2e9e5b; color: #fff; text-align: center } #sale_container { flex: 1; padding: 10px 14px 10px 0 }
  .panel { margin-bottom: 10px; padding: 10px 14px; border: 1px solid #e1e3e6; border-radius: 6px; background: #fff } .panel-heading { margin-bottom: 6px; font-size: 15px } .row { display: flex; gap: 10px } .row > * { flex: 1 } table { width: 100%; border-collapse: collapse } td, th { padding: 3px 6px; text-align: left } th { border-bottom: 1px solid #ddd; font-size: 11px } .lbl { width: 130px; color: #8a9096 } button { padding: 5px 12px; border: 1px solid #ccc; border-radius: 16px; background: #fff }
</style>`;
const facts = (pairs) =>
  `<table class="table-details">${each(Object.entries(pairs), ([label, value]) => `<tr><td class="lbl">${label}:</td><td><span class="editable">${value}</span></td></tr>`)}</table>`;
const grid = (titles, rows) =>
  `<table class="table"><thead><tr>${named(titles, (title) => `<th>${title}</th>`)}</tr></thead><tbody>${each(rows, (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`)}</tbody></table>`;
const panel = (title, body) =>
  `<div class="panel"><div class="panel-heading">${title}</div><div class="panel-body">${body}</div></div>`;

export default (order) => ({
  head,
  body: `<div id="main-menu">${named('Start, Zamówienia, Wysyłki, Klienci, Statystyki, Integracje', (name, index) => `<a href="#">${menuIcon(index)}<br>${name}</a>`)}</div>
  <div id="statuses"><button type="button">${icon('plus')} Dodaj zamówienie</button><ul style="padding:0">${named('Nowe, Do spakowania, Wysłane, Zwroty, Anulowane', (name, index) => `<li><span class="badge">${[14, 31, 862, 5, 19][index]}</span> <a href="#">${name}</a></li>`)}</ul></div>
  <div id="sale_container"><div class="panel" style="display:flex;justify-content:space-between;align-items:center"><div><span style="font-size:20px">Zamówienie <b id="sale_id">${order.id}</b></span> &nbsp; <span>${order.customer}</span><br><small>12.11.2026 18:42</small></div><div><button type="button">${icon('print')} Wydruki i eksporty</button> <button type="button">Wróć do listy zamówień</button></div></div>
  <div class="panel">${grid(
    ', ID PROD., NAZWA PRODUKTU, ILOŚĆ, CENA, VAT, AKCJE',
    order.lines.map(([name, id, sku, quantity, price]) => [
      `<img width="28" alt="" src="${photo(name)}">`,
      `<a href="#produkt">${id}</a>`,
      `${name} <small>[SKU ${sku}]</small>`,
      quantity,
      price,
      '23%',
      icon('more'),
    ]),
  )}</div>
  ${panel('Informacje o zamówieniu', `<div class="row"><div>${facts({ Zapłacono: `<span class="badge">${order.total}</span> z ${order.total}`, 'Klient (login)': 'gosia_z81', 'E-mail': order.email, Telefon: '+48 555 014 275', Źródło: 'Sklep Jasny Dom' })}</div><div>${facts({ Status: `<span class="badge">${order.status}</span>`, 'Sposób wysyłki': 'Paczkomaty InPost', 'Koszt wysyłki': '16.99 PLN', 'Sposób płatności': 'Przelewy24', Uwagi: `Proszę o ten sam odcień abażura co w zamówieniu ${order.mentioned}.` })}</div></div>`)}
  <div class="row">${panel('Adres dostawy', facts({ 'Imię i nazwisko': order.customer, Adres: 'ul. Źródlana 18/4', 'Kod i miasto': '91-735 Łódź' }))}${panel('Dane do faktury', '<a href="#">Wystaw fakturę</a> · <a href="#">Wystaw paragon</a>')}${panel('Odbiór w punkcie', facts({ Nazwa: 'Paczkomat LOD48M', Adres: 'ul. Sporna 72' }))}</div>
  ${panel('Przesyłki', grid('DATA NADANIA, KURIER, NUMER PRZESYŁKI, STATUS PRZESYŁKI', [['13.11.2026 10:06', 'InPost', `<a href="#sledzenie">${order.tracking}</a>`, 'W drodze']]))}
  ${panel('Wymiana wiadomości', '<div><small>13.11.2026 10:08</small> Wysłano e-mail: Twoja paczka jest w drodze</div><div><small>12.11.2026 18:44</small> Wysłano e-mail: Dziękujemy za zakupy</div>')}</div>`,
});
