import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #333; background: #eef1f5 } a { color: #005eb8; text-decoration: none } .sidebar { width: 170px; min-height: 768px; padding: 16px; background: #263445; color: #fff } .sidebar a { display: block; padding: 10px 0; color: #cfd8e3 } .main-container { flex: 1; padding: 0 24px } button { padding: 6px 12px } .label { padding: 2px 8px; border-radius: 3px; background: #3a9c3f; color: #fff; font-size: 12px; vertical-align: middle } .row { display: flex; gap: 16px } .row .panel { flex: 1 } .panel { margin-top: 14px; border: 1px solid #dde2e8; background: #fff } .panel-heading { padding: 9px 14px; border-bottom: 1px solid #dde2e8; font-size: 15px } .panel-body { padding: 10px 14px } p { margin: 4px 0 } table { width: 100%; border-collapse: collapse } th, td { padding: 7px; border-bottom: 1px solid #e5e5e5; text-align: left } tfoot th { text-align: right }
</style>`;
const panel = (title, body) =>
  `<div class="panel"><div class="panel-heading">${title}</div><div class="panel-body">${body}</div></div>`;
const facts = (pairs) => each(Object.entries(pairs), ([label, value]) => `<p><strong>${label}:</strong> ${value}</p>`);
const products = (order) =>
  `<table class="table"><thead><tr>${named('Produs, Cod produs, Cantitate, Valoare cu TVA', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, (cells) => `<tr>${each(cells, (text) => `<td>${text}</td>`)}</tr>`)}</tbody><tfoot><tr><th colspan="3">Cost livrare</th><td>20,00 Lei</td></tr><tr><th colspan="3">Total comandă</th><td>${order.total}</td></tr></tfoot></table>`;

export default (order) => ({
  head,
  body: `<div class="sidebar"><b>eMAG Marketplace</b>${named('Dashboard, Produse, Comenzi, Retururi, Financiar, Mesaje', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="main-container"><h2>Comanda nr. ${order.id} <span class="label">${order.status}</span></h2><div>${buttons(['Atașează factura', 'Tipărește AWB', 'Stornează'])}</div>
  <div class="row">${panel('Detalii comandă', facts({ Data: '11 Noi 2026, 19:42', 'Metodă de plată': 'Card online', 'Status plată': 'Plătită' }))}${panel('Date client', facts({ Nume: order.customer, Telefon: '0722 555 014', Email: order.email }))}${panel('Livrare', facts({ Adresă: 'Str. Castanilor 8, Cluj-Napoca', Curier: 'Sameday', AWB: `<a href="#awb">${order.tracking}</a>` }))}</div>
  ${panel('Produse', products(order))}${panel('Observații', `<p>Clientul dorește factura pe aceeași firmă ca la comanda ${order.mentioned}.</p><small>12 Noi 2026, 08:15</small>`)}</div>`,
});
