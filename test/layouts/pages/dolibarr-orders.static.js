import { amount } from '../../corpus/lib/format.mjs';
import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, options } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px arial, sans-serif; color: #202020 } a { color: #0a1464; text-decoration: none } ul.tmenu { display: flex; gap: 26px; margin: 0; padding: 8px 20px; background: #263c5c; list-style: none; text-align: center } .tmenu a { color: #fff } .tmenu span { display: block } #id-container { display: flex } .side-nav { width: 150px; padding: 14px; background: #fafafa } .side-nav a { display: block; padding: 5px 0 } #id-right { flex: 1; padding: 10px 20px }
  table { width: 100%; border-collapse: collapse } .titre { color: #00788c; font-size: 17px } .liste td, .liste th { padding: 8px 6px; border-bottom: 1px solid #e0e0e0; white-space: nowrap } .liste_titre, .liste_titre_filter { background: #e9eaed; text-align: left } .flat { width: 70px } .right { text-align: right } .center { text-align: center } .amount { color: #006666 } .liste_total { color: #552266; font-weight: 700 } .badge { padding: 3px 7px; border-radius: 4px; background: #e4e1c9 } .badge-status3 { background: #cfe8dc } .badge-status4 { background: #e7e7e7 }
</style>`;
const sum = (rows, field) =>
  `${amount(
    rows.reduce((cents, row) => cents + Number(row[field].replace(/\D/g, '')), 0),
    '.',
    ',',
  )} €`;
const filter = (name) => `<td class="liste_titre"><input class="flat" type="text" name="search_${name}"></td>`;
const line = (
  row,
) => `<tr class="oddeven"><td class="nowraponall"><table class="nobordernopadding"><tr class="nocellnopadd"><td style="padding:0;border:0"><a href="#card.php?id=${row.number}" class="classfortooltip">${icon('note', 13)} ${row.id}</a></td><td class="right" style="padding:0;border:0"><a href="#document" title="Descargar PDF">${icon('print', 13)}</a></td></tr></table></td>
  <td class="tdoverflowmax150"><a href="#societe">${icon('home', 13)} ${row.customer}</a></td><td>${row.city}</td><td>${row.date}</td><td class="right"><span class="amount">${row.net}</span></td><td class="right"><span class="amount">${row.total}</span></td>
  <td class="center">${row.stage === 3 ? 'Sí' : 'No'}</td><td class="center"><span class="badge badge-status${row.stage}" title="${row.status}">${row.status}</span></td><td class="center"><input type="checkbox" name="toselect[]" value="${row.number}"></td></tr>`;
const ALIGN = ['', '', '', '', 'right', 'right', 'center', 'center'];

export default ({ rows, statuses }) => ({
  head,
  body: `<div id="id-top"><ul class="tmenu">${named('Inicio, Terceros, Productos, Comercial, Financiera, Bancos, Agenda', (name, index) => `<li><a href="#">${menuIcon(index)}<span>${name}</span></a></li>`)}</ul></div>
  <div id="id-container"><div class="side-nav"><b>Pedidos</b>${named('Nuevo pedido, Listado, Estadísticas', (name) => `<a href="#">${name}</a>`)}<br><b>Presupuestos</b>${named('Nuevo presupuesto, Listado', (name) => `<a href="#">${name}</a>`)}</div>
  <div id="id-right"><form method="POST" id="searchFormList" onsubmit="return false"><table class="table-fiche-title"><tr><td><div class="titre">Pedidos de clientes <span>(${rows.length})</span></div></td><td class="right"><select name="limit">${options('50, 100, 250')}</select> <a href="#new" title="Nuevo pedido">${icon('plus', 22)}</a></td></tr></table><br>
  <div class="div-table-responsive"><table class="tagtable liste"><tr class="liste_titre_filter">${named('ref, company, town, date, total_ht, total_ttc', filter)}<td class="center"><select name="search_billed"><option></option>${options('Sí, No')}</select></td><td class="center"><select name="search_status"><option></option>${options(statuses.join())}</select></td><td class="center"><button type="submit" name="button_search_x">${icon('search', 13)}</button></td></tr>
  <tr class="liste_titre">${named('Ref., Tercero, Población, Fecha de pedido, Base imponible, Importe total, Facturado, Estado', (name, index) => `<th class="${ALIGN[index]}"><a class="reposition" href="#sort${index}">${name}</a></th>`)}<th class="center"><input type="checkbox"></th></tr>
  ${each(rows, line)}<tr class="liste_total"><td>Total</td><td></td><td></td><td></td><td class="right">${sum(rows, 'net')}</td><td class="right">${sum(rows, 'total')}</td><td></td><td></td><td></td></tr></table></div></form></div></div>`,
});
