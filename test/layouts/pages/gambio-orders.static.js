import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 12px/1.45 system-ui, sans-serif; color: #444 } a { color: inherit; text-decoration: none } #main-menu { flex: 0 0 140px; padding: 14px; background: #393939; color: #ddd } #main-menu a { display: block; padding: 10px 0 } #main-content { flex: 1; padding: 0 18px } h1 { font-weight: 400 } table { width: 100%; border-collapse: collapse } thead tr:first-child { background: #585858; color: #fff } th { text-align: left } th, td { padding: 8px 7px; border-bottom: 1px solid #e4e4e4 } .filter { background: #eee } .filter input, .filter select { box-sizing: border-box; width: 100%; min-width: 50px } .even { background: #f9f9f9 } .sum { text-align: right; white-space: nowrap } .label { padding: 2px 7px; border-radius: 3px; color: #fff; white-space: nowrap } .actions { white-space: nowrap }
</style>`;
const COLOURS = ['#e0412c', '#f5ae49', '#2196f3', '#45a845', '#777'];
const line = (row, index) =>
  `<tr id="${row.id}" class="${index % 2 ? 'even' : 'odd'}"><td><input type="checkbox"></td><td><a href="#oID=${row.id}">${row.id}</a></td><td><a href="#customers">${row.customer}</a></td><td>${row.number % 5 ? 'Neuer Kunde' : 'Gast'}</td><td class="sum">${row.total}</td><td>${row.method}</td><td>DE</td><td>${row.date} - ${clock(row)}</td><td><span class="label" style="background:${COLOURS[row.stage]}">${row.status}</span></td><td>${row.tracking}</td><td class="actions"><a href="#edit" title="Bearbeiten">${icon('edit', 13)}</a> <button type="button">Anzeigen</button></td></tr>`;
const filters = (statuses) =>
  `<tr class="filter"><th></th>${'<th><input type="text"></th>'.repeat(7)}<th><select><option></option>${options(statuses.join())}</select></th><th><input type="text"></th><th><button type="button">Filtern</button></th></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<nav id="main-menu"><b>GAMBIO</b>${named('Favoriten, Katalog, Bestellungen, Kunden, Statistiken, Inhalte, Module', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</nav>
  <div id="main-content"><h1>Bestellungen</h1><table class="table-main"><thead><tr><th><input type="checkbox"></th>${named('Nr., Kunde, Gruppe, Summe, Zahlung, Land, Datum, Status, Sendungsnummer', (name) => `<th${name === 'Summe' ? ' class="sum"' : ''}>${name}</th>`)}<th></th></tr>${filters(statuses)}</thead><tbody>${each(rows, line)}</tbody><tfoot><tr><td colspan="11"><select>${options('Status ändern, Rechnung erstellen')}</select> 1 bis ${rows.length} (von ${rows.length})</td></tr></tfoot></table></div>`,
});
