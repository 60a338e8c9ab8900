import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.4 system-ui, sans-serif; color: #494c4c; background: #f7f8f8 } a { color: #2e61de; text-decoration: none } #sidebar { width: 180px; padding: 16px; background: #191b1c; color: #fff } #sidebar a { display: block; padding: 9px 0; color: #c9cdce } #content { flex: 1; padding: 0 28px } .page-title, .filters { display: flex; gap: 10px; align-items: center } h1 { margin-right: auto; font-weight: 400 } .box { border: 1px solid #dde0e1; background: #fff } .tabs a { display: inline-block; padding: 12px } .filters { padding: 10px; border-top: 1px solid #dde0e1 } .filters input { flex: 1 } input, button { padding: 6px 10px }
  table { width: 100%; border-collapse: collapse } th { text-align: left } th, td { padding: 10px; border-top: 1px solid #e8eaeb } .align-right { text-align: right } .label { padding: 3px 8px; border-radius: 3px; background: #e9ecec; font-size: 12px } .label-2, .label-3 { background: #d9f2e0 } .label-4 { background: #fbe0de } .table-footer { padding: 12px }
</style>`;
const line = (row) =>
  `<tr><td class="check"><input type="checkbox" name="ids[]"></td><td><a href="#orders/${row.number}">${row.id}</a>${row.number % 7 ? '' : ` <span title="Notitie van klant">${icon('note', 13)}</span>`}</td><td><a href="#customers">${row.customer}</a></td><td>${row.date} om ${clock(row)}</td><td>${row.method}</td><td><span class="label label-${row.stage}">${row.status}</span></td><td class="align-right">${row.total}</td></tr>`;

export default ({ rows }) => ({
  head,
  body: `<div id="sidebar"><h3>De Fietsenmaker</h3>${named('Dashboard, Producten, Bestellingen, Klanten, Statistieken, Inhoud', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div id="content"><div class="page-title"><h1>Bestellingen</h1>${buttons(['Exporteren', 'Bestelling toevoegen'])}</div><div class="box"><div class="tabs">${named('<b>Alle bestellingen</b>, Wacht op betaling, Klaar voor verzending', (name) => `<a href="#">${name}</a>`)}</div><div class="filters">${buttons(['Filter toevoegen'])}<input placeholder="Zoek bestellingen"></div>
  <table class="table"><thead><tr><th><input type="checkbox"></th>${named('Bestelling, Klant, Datum, Betaalmethode, Status', (name) => `<th><a href="#sort">${name}</a></th>`)}<th class="align-right"><a href="#sort">Totaal</a></th></tr></thead><tbody>${each(rows, line)}</tbody></table><div class="table-footer">1 - ${rows.length} van ${rows.length} bestellingen</div></div></div>`,
});
