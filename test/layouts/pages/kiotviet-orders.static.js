import { group } from '../../corpus/lib/format.mjs';
import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.45 Arial, sans-serif; color: #222; background: #f0f2f5 } .header { padding: 10px 24px; background: #fff; font-size: 20px } .menu { display: flex; gap: 28px; padding: 12px 24px; background: #0070f4 } .menu a { color: #fff; text-decoration: none } .main { display: flex; gap: 18px; padding: 14px 24px } .mainLeft { width: 210px } .boxLeft { margin-bottom: 12px; padding: 4px 12px 10px; border-radius: 6px; background: #fff } .boxLeft label { display: block; padding: 3px 0 } .mainRight { flex: 1 } .header-filter { display: flex; gap: 8px; margin-bottom: 12px } .header-filter input { width: 320px; margin-right: auto } input, button { padding: 6px 10px }
  .k-grid { background: #fff } table { width: 100%; table-layout: fixed; border-collapse: collapse } .k-grid-header { background: #e6f1fe } th { text-align: left } th, td { padding: 9px 8px; border-bottom: 1px solid #e8eaed } .cell-total { text-align: right; padding-right: 24px } .k-grid-content { max-height: 560px; overflow-y: auto } .tr-summary { background: #fefced; font-weight: 700 } .k-pager-wrap { padding: 10px }
</style>`;
const colgroup = `<colgroup>${each([36, 120, 150, 190, 190, 150, 140], (width) => `<col style="width:${width}px">`)}</colgroup>`;
const line = (row) =>
  `<tr class="k-master-row" role="row"><td role="gridcell"><input type="checkbox"></td>${each([row.id, `${row.date} ${clock(row)}`, row.customer, row.tracking, row.total, row.status], (text, index) => `<td role="gridcell"${index === 4 ? ' class="cell-total"' : ''}><span>${text}</span></td>`)}</tr>`;
const sum = (rows) =>
  group(
    rows.reduce((total, row) => total + Number(row.total.replace(/\D/g, '')), 0),
    '.',
  );
const box = (title, type, names) =>
  `<div class="boxLeft"><h4>${title}</h4>${each(names, (name, index) => `<label><input type="${type}"${type === 'checkbox' || !index ? ' checked' : ''}> ${name}</label>`)}</div>`;

export default ({ rows, columns, statuses }) => ({
  head,
  body: `<div class="header"><b>KiotViet</b></div><div class="menu">${named('Tổng quan, Hàng hóa, Giao dịch, Đối tác, Sổ quỹ, Báo cáo', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="main"><div class="mainLeft"><h2>Phiếu đặt hàng</h2>${box('Thời gian', 'radio', ['Toàn thời gian', 'Lựa chọn khác'])}${box('Trạng thái', 'checkbox', statuses)}</div><div class="mainRight"><div class="header-filter"><input placeholder="Theo mã phiếu đặt">${buttons(['+ Đặt hàng', 'Xuất file'])}</div>
  <div class="k-grid"><div class="k-grid-header"><table role="grid">${colgroup}<thead><tr role="row"><th><input type="checkbox"></th>${each(columns, ({ title, field }) => `<th role="columnheader" class="cell-${field}">${title}</th>`)}</tr></thead></table></div><div class="k-grid-content"><table role="grid">${colgroup}<tbody><tr class="tr-summary">${'<td></td>'.repeat(5)}<td class="cell-total">₫${sum(rows)}</td><td></td></tr>${each(rows, line)}</tbody></table></div><div class="k-pager-wrap">Hiển thị 1 - ${rows.length} trên tổng số ${rows.length} phiếu</div></div></div></div>`,
});
