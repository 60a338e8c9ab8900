import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.4 system-ui, sans-serif; color: #222; background: #f5f5f5 } a { color: #1a6bc4; text-decoration: none } ul, dl, dd { margin: 0; padding: 0; list-style: none } nav { width: 170px; padding: 16px; background: #fff } nav h3 { color: #e10915 } nav a { display: block; padding: 9px 0; color: inherit } main { flex: 1; padding: 0 24px } input, button { padding: 6px 10px } .order-card { margin-top: 12px; border: 1px solid #ddd; border-radius: 4px; background: #fff }
  .order-card__meta { display: grid; grid-template-columns: repeat(5, 1fr); padding: 10px 16px; background: #fafafa } dt, .muted { color: #777; font-size: 12px } .order-card__body { display: flex; gap: 24px; align-items: center; padding: 10px 16px } .order-units { flex: 1 } .order-unit { display: flex; gap: 10px; align-items: center; padding: 2px 0 } .chip { padding: 1px 8px; border-radius: 10px; background: #e4eefa }
</style>`;
const fact = (label, value) => `<div><dt>${label}</dt><dd>${value}</dd></div>`;
const unit = ({ name, quantity }) =>
  `<li class="order-unit"><img alt="" width="32" src="${photo(name)}"><span>${quantity} × <a href="#produkt">${name}</a></span><span class="muted">Zustand: neu</span></li>`;
const card = (
  row,
) => `<li class="order-card"><dl class="order-card__meta">${fact('Bestellnummer', `<a href="#bestellung/${row.id}">${row.id}</a>`)}${fact('Bestelldatum', `${row.date}, ${clock(row)} Uhr`)}${fact('Käufer', row.customer)}${fact('Status', `<span class="chip">${row.status}</span>`)}${fact('Gesamtbetrag', `<b>${row.total}</b>`)}</dl>
  <div class="order-card__body"><ul class="order-units">${each(row.lines, unit)}</ul>${row.tracking && `<dl>${fact('Sendungsnummer', row.tracking)}</dl>`}<div>${buttons(row.stage < 2 ? ['Als versendet markieren', 'Stornieren'] : ['Ticket eröffnen'])}</div></div></li>`;

export default ({ rows }) => ({
  head,
  body: `<nav><h3>Seller Portal</h3>${named('Übersicht, Angebote, Bestellungen, Tickets, Berichte, Retouren', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <main><h1>Bestellungen (${rows.length})</h1><div><input size="44" placeholder="Bestellnummer, Käufer oder EAN"> ${buttons(['Filter', 'CSV-Export'])}</div><ul>${each(rows, card)}</ul></main>`,
});
