import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, named } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 12px/1.45 system-ui, sans-serif; color: #333 } a { color: #0078c8; text-decoration: none } #menu { flex: 0 0 140px; padding: 14px; background: #20262e; color: #fff } #menu a { display: block; padding: 9px 0; color: #cfd6de } #content { flex: 1; padding: 0 18px } h1 { font-size: 20px } table { width: 100%; border-collapse: collapse } th, td { padding: 6px 8px; border: 1px solid #e0e0e0; text-align: left; vertical-align: top } th { background: #f3f3f3 } small { color: #777 } .amount { text-align: right; white-space: nowrap }
</style>`;
const line = (row) =>
  `<tr><td><input type="checkbox"></td><td><a href="#order-${row.id}"><b>${row.id}</b></a></td><td>${row.date} <small>${clock(row)}</small></td><td><a href="#klient">${row.customer}</a><br><small>${row.email}</small></td><td>${row.status}</td><td>${row.method}</td><td>${row.tracking ? `${row.carrier}<br><a href="#paczka">${row.tracking}</a>` : 'brak'}</td><td class="amount">${row.total}</td><td><a href="#edytuj" title="Edytuj">${icon('edit')}</a> <a href="#drukuj" title="Drukuj">${icon('print')}</a></td></tr>`;

export default ({ rows }) => ({
  head,
  body: `<div id="menu"><b>IdoSell</b>${named('Pulpit, Zamówienia, Zwroty, Towary, Magazyn, Marketing, Administracja', (name) => `<a href="#">${name}</a>`)}</div>
  <div id="content"><h1>Lista zamówień</h1><p><input placeholder="Szukaj"> ${buttons(['Filtruj', 'Dodaj zamówienie'])} Znaleziono: ${rows.length}</p>
  <table><thead><tr><th><input type="checkbox"></th>${named('Nr, Data złożenia, Klient, Status, Płatność, Przesyłka, Wartość, Operacje', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(rows, line)}</tbody></table><p>Zaznaczone: ${buttons(['Zmień status', 'Drukuj dokumenty'])}</p></div>`,
});
