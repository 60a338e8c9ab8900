import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.4 system-ui, sans-serif; color: #222 } a { color: #0a82b4; text-decoration: none } ul { margin: 0; padding: 0; list-style: none } .header { display: flex; gap: 40px; align-items: center; padding: 10px 20px; border-bottom: 1px solid #ddd } .header input { width: 340px; padding: 7px } .pageGrid { display: flex } .navigation { width: 170px; padding: 12px 20px; background: #f6f7f8 } .navigation a { display: block; padding: 9px 0; color: inherit } .pageGrid__content { flex: 1; padding: 0 24px } .tabs { display: flex; gap: 22px; padding-bottom: 8px; border-bottom: 1px solid #ddd } .tabs .active a { color: #222; font-weight: 700 } .massAction { display: flex; justify-content: space-between; padding: 12px 0 }
  .table { width: 100%; border-collapse: collapse } .table th { background: #f1f2f4; text-align: left } .table th, .table td { padding: 7px 10px; border-bottom: 1px solid #e6e6e6 } .table .table__cell--price { text-align: right } .grey { color: #888; font-size: 12px } .status { padding: 3px 8px; border-radius: 3px; background: #f0f0f0 } .status--3 { background: #dff3d8 } .status--4 { background: #fde3e1 }
</style>`;
const line = (
  row,
) => `<tr><td class="table__cell--checkbox"><label class="checkboxField"><input type="checkbox" name="orderId[]"></label></td><td><a href="#objednavky-detail/${row.id}"><strong>${row.id}</strong></a><br><span class="grey nowrap">${row.date} ${clock(row)}</span></td>
  <td><a href="#zakaznik">${row.customer}</a></td><td><div>Zásilkovna – výdejní místo</div>${row.tracking && `<a class="grey" href="#sledovani">${row.tracking}</a>`}</td><td>${row.method}</td><td><span class="status status--${row.stage}">${row.status}</span></td><td class="table__cell--price"><strong>${row.total}</strong></td>
  <td class="table__cell--actions"><a href="#nahled" title="Náhled objednávky">${icon('search')}</a> <a href="#tisk" title="Tisk">${icon('print')}</a></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<header class="header"><b style="font-size:18px">Bylinky z Vysočiny</b><input type="search" placeholder="Hledat v administraci"><span style="margin-left:auto">${icon('user')} Správce</span></header>
  <div class="pageGrid"><nav class="navigation"><ul>${named('Základní přehled, Produkty, Objednávky, Zákazníci, Statistiky, Marketing', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></nav>
  <div class="pageGrid__content"><h1>Přehled objednávek</h1><ul class="tabs"><li class="active"><a href="#">Všechny objednávky</a></li>${each(statuses, (status) => `<li><a href="#">${status}</a></li>`)}</ul>
  <form method="post" onsubmit="return false"><div class="massAction"><span><button type="button">Funkce</button> <button type="button">Filtr</button></span><span>Položek celkem: <strong>${rows.length}</strong></span></div>
  <div class="tableWrapper"><table class="table checkbox-table"><thead><tr><th><input type="checkbox"></th>${named('Kód a datum, Jméno, Doprava, Platba, Stav', (name) => `<th><span>${name}</span></th>`)}<th class="table__cell--price"><span>Cena</span></th><th></th></tr></thead><tbody>${each(rows, line)}</tbody></table></div></form></div></div>`,
});
