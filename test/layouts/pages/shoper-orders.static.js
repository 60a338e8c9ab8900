import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 13px/1.4 system-ui, sans-serif; color: #2d3748; background: #f3f4f8 } a { color: #135cdb; text-decoration: none } aside { flex: 0 0 160px; padding: 16px 18px; background: #0b1437; color: #fff } aside a { display: block; padding: 10px 0; color: #cfd6ea } main { flex: 1; padding: 0 22px } input, button, select { padding: 5px 9px } table { width: 100%; margin: 12px 0; border-collapse: collapse; background: #fff } th, td { padding: 8px 10px; border-bottom: 1px solid #e5e8f0; text-align: left } th a, small { color: #6b7489 } .status { padding: 3px 8px; border-radius: 4px } .context-menu { display: none }
</style>`;
const COLOURS = ['#dbe8ff', '#fff0c7', '#e4dcff', '#d3f3dd', '#ffdcdc'];
const line = (row) =>
  `<tr data-id="${row.id}"><td><input type="checkbox"></td><td><a href="#orders/view/id/${row.id}">${row.id}</a></td><td>${row.date}<br><small>${clock(row)}</small></td><td><a href="#users">${row.customer}</a></td><td><span class="status" style="background:${COLOURS[row.stage]}">${row.status}</span></td><td>${row.number % 3 ? 'InPost Paczkomat 24/7' : 'Kurier InPost'}${row.tracking && `<br><small>${row.tracking}</small>`}</td><td>${row.method}</td><td><b>${row.total}</b></td><td><button type="button" aria-label="Akcje">${icon('more')}</button><ul class="context-menu">${named('Edytuj, Wystaw fakturę, Usuń', (name) => `<li><a href="#">${name}</a></li>`)}</ul></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<aside><b>shoper</b>${named('Pulpit, Zamówienia, Przesyłki, Klienci, Raporty, Marketing', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</aside>
  <main><h1>Lista zamówień</h1><input size="32" placeholder="Szukaj zamówienia"> <select>${options(`Wszystkie statusy, ${statuses.join()}`)}</select> ${buttons(['Filtruj', 'Dodaj zamówienie'])}
  <table><thead><tr><th><input type="checkbox"></th>${named('ID, Data, Klient, Status, Dostawa, Płatność, Wartość', (name) => `<th><a href="#sort">${name}</a></th>`)}<th>Akcje</th></tr></thead><tbody>${each(rows, line)}</tbody></table><p>Znaleziono: ${rows.length} · Na stronie <select>${options('50, 100, 200')}</select></p></main>`,
});
