import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #2c3440; background: #f4f6f8 } a { color: #1671c9; text-decoration: none } .topbar { display: flex; gap: 24px; align-items: center; padding: 10px 32px; background: #1d3557; color: #fff } .topbar a { color: #dbe6f3 } .topbar input { margin-left: auto } input, button { padding: 6px 12px } .page { padding: 0 32px } .page-header { display: flex; gap: 12px; align-items: center } .badge { margin-right: auto; padding: 2px 10px; border-radius: 12px; background: #d4f1dc } .layout { display: grid; grid-template-columns: 1fr 360px; gap: 20px } .card { margin-bottom: 16px; padding: 14px 18px; border-radius: 6px; background: #fff; box-shadow: 0 1px 2px #0002 } h2 { margin: 0 0 8px; font-size: 16px } p { margin: 0 } table { width: 100%; border-collapse: collapse } th { color: #6b7685; font-weight: 400; text-align: left } th, td { padding: 6px 0 } .products td { border-top: 1px solid #e6e9ee } img { vertical-align: middle } address { font-style: normal }
</style>`;
const card = (title, body) => `<div class="card"><h2>${title}</h2>${body}</div>`;
const facts = (pairs) =>
  `<table>${each(Object.entries(pairs), ([label, value]) => `<tr><th>${label}</th><td>${value}</td></tr>`)}</table>`;
const item = ([name, ...cells]) =>
  `<tr><td><img alt="" width="34" src="${photo(name)}"> <a href="#product">${name}</a></td>${each(cells, (text) => `<td>${text}</td>`)}</tr>`;
const products = (order) =>
  `<table class="products"><thead><tr>${named('Product, Productcode, Aantal, Bedrag', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, item)}<tr><td colspan="3">Verzendkosten</td><td>€ 6,95</td></tr><tr><td colspan="3"><b>Totaal</b></td><td><b>${order.total}</b></td></tr></tbody></table>`;

export default (order) => ({
  head,
  body: `<nav class="topbar"><b>Picqer</b>${named('Orders, Picklijsten, Backorders, Retouren, Producten, Inkoop', (name) => `<a href="#">${name}</a>`)}<input placeholder="Zoeken"></nav>
  <div class="page"><div class="page-header"><h1>Order ${order.id}</h1><span class="badge">${order.status}</span>${buttons(['Retour aanmaken', 'Dupliceren'])}</div><div class="layout"><div>${card('Producten', products(order))}${card('Zendingen', `<p>PostNL Standaard · <a href="#track">${order.tracking}</a></p><p>Aangemaakt op 13-11-2026 om 15:20 vanuit picklijst <a href="#picklist">P2026-7741</a></p>`)}${card('Opmerkingen', `<p><b>Joris</b> · 13-11-2026 09:12</p><p>Klant wil dezelfde kleur als in order ${order.mentioned}, graag even controleren.</p>`)}</div>
  <div>${card('Klant', `<p><a href="#customer">${order.customer}</a></p><p>${order.email}</p>`)}${card('Afleveradres', `<address>${order.customer}<br>Lindelaan 41<br>6814 BK Arnhem</address>`)}${card('Details', facts({ Besteld: '12-11-2026 21:47', Verkoopkanaal: 'Webshop', Magazijn: 'Doesburg' }))}</div></div></div>`,
});
