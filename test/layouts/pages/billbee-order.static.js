import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #27333a; background: #f3f5f6 } a { color: #0b8f86; text-decoration: none } nav { flex: 0 0 160px; min-height: 96vh; padding: 14px 18px; background: #12343b; color: #fff } nav a { display: block; padding: 9px 0; color: #d3e4e6 } main { flex: 1; padding: 0 22px } button { padding: 6px 10px } .panels { display: grid; grid-template-columns: 1.3fr 1fr 1fr; gap: 14px; margin: 14px 0 } .panel { padding: 12px 16px; border: 1px solid #dde3e5; background: #fff } .wide { grid-column: 1 / -1 } h3 { margin: 0 0 8px } .form-group { display: flex; padding: 2px 0 } .control-label { flex: 0 0 125px; color: #69787e } table { width: 100%; border-collapse: collapse } th, td { padding: 6px; border-bottom: 1px solid #e6eaec; text-align: left }
</style>`;
const panel = (title, body, kind = '') => `<div class="panel ${kind}"><h3>${title}</h3>${body}</div>`;
const facts = (pairs) =>
  each(
    Object.entries(pairs),
    ([label, value]) =>
      `<div class="form-group"><label class="control-label">${label}</label><div class="form-control-static">${value}</div></div>`,
  );
const sum = (label, value) => `<tr><td colspan="4" style="text-align:right">${label}</td><td>${value}</td></tr>`;
const positions = (order) =>
  `<table><thead><tr>${named('Artikel, SKU, Menge, Einzelpreis, Gesamt', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, (cells) => `<tr>${each(cells, (text) => `<td>${text}</td>`)}</tr>`)}</tbody><tfoot>${sum('Versandkosten', '4,95 €')}${sum('Gesamtbetrag', `<b>${order.total}</b>`)}</tfoot></table>`;

export default (order) => ({
  head,
  body: `<nav><b>billbee</b>${named('Dashboard, Bestellungen, Versand, Kunden, Berichte, Automatisierung', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><h2>Bestellung ${order.id}</h2>${buttons(['Dokumente', 'Nachricht senden', 'Status ändern', 'Stornieren'])}<div class="panels">
  ${panel('Allgemein', facts({ Status: order.status, Bestelldatum: '11.11.2026 19:24', Shop: 'Nordlicht Keramik', Zahlart: 'PayPal', Rechnungsnummer: 'RE-2026-3318' }))}
  ${panel('Rechnungsadresse', `<a href="#kunde">${order.customer}</a><br>Am Mühlenteich 7<br>23552 Lübeck<br>${order.email}`)}${panel('Versand', facts({ Dienstleister: 'DHL Paket', Sendungsnummer: `<a href="#sendung">${order.tracking}</a>`, Versanddatum: '12.11.2026' }))}
  ${panel('Positionen', positions(order), 'wide')}${panel('Notizen', `<small>12.11.2026 08:41 · Maren</small><div>Beim letzten Mal (${order.mentioned}) kam ein Becher zerbrochen an, bitte doppelt polstern.</div>`, 'wide')}</div></main>`,
});
