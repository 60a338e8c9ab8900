import { each } from '../../corpus/lib/page.js';
import { icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px system-ui, sans-serif; color: #2b2f33 } button { padding: 0; border: 0; background: none; color: inherit; font: inherit; white-space: nowrap }
  .app-header-2kQ { display: flex; gap: 26px; align-items: center; height: 44px; padding: 0 16px; background: #24323f; color: #fff } .app-header-2kQ a { color: inherit; text-decoration: none } .workspace-x91 { display: flex; height: calc(100vh - 44px) }
  .sidebar-Tz4 { flex: none; width: 170px; padding: 12px; background: #f1f3f4 } .sidebar-Tz4 input { width: 150px; padding: 5px } .sidebar-link-8uP { display: flex; justify-content: space-between; padding: 9px 4px } .selected-a3 { font-weight: 700; color: #2f8132 }
  .grid-page-Qm2 { display: flex; flex: 1; flex-direction: column; min-width: 0 } .grid-page-Qm2 h1 { margin: 12px; font-size: 20px } .action-bar-0Lk { display: flex; gap: 8px; padding: 0 12px 10px } .action-bar-0Lk button { padding: 6px 10px; border: 1px solid #ccd1d5; border-radius: 3px }
  .grid-content-7hN { flex: 1; overflow: auto } .header-row-Rr5, .row-3Yb { display: flex; width: max-content; border-bottom: 1px solid #e3e6e8 } .header-row-Rr5 { position: sticky; top: 0; background: #f7f8f9; font-weight: 600 }
  .cell-1wE { flex: none; box-sizing: border-box; padding: 8px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis } .link-button-9c { color: #1a6fba } .footer-5Dd { padding: 10px 12px; border-top: 1px solid #ccd1d5 }
</style>`;
const WIDTHS = {
  select: 40,
  id: 76,
  date: 104,
  product: 156,
  customer: 170,
  status: 140,
  total: 96,
  tracking: 200,
  notes: 60,
};
const cell = (field, content) =>
  `<div class="cell-1wE" data-column="${field}" style="width:${WIDTHS[field]}px">${content}</div>`;
const content = (row, field) => {
  if (field === 'product' && row.lines.length > 1) return `<span>(${row.lines.length} Items)</span>`;
  if (['id', 'tracking'].includes(field))
    return row[field] && `<button type="button" class="link-button-9c">${row[field]}</button>`;
  return `<div><span>${row[field]}</span></div>`;
};

export default ({ rows, columns, statuses }) => ({
  head,
  body: `
    <div id="app-root">
      <div class="app-header-2kQ"><b>Shipping Desk</b>${named('Insights, Orders, Shipments, Products, Customers', (name) => `<a href="#">${name}</a>`)}${icon('bell')}</div>
      <div class="workspace-x91">
        <div class="sidebar-Tz4"><input placeholder="Search Orders...">${each(statuses, (status, stage) => `<div class="sidebar-link-8uP"><span>${status}</span><span>${rows.filter((row) => row.stage === stage).length}</span></div>`)}<div class="sidebar-link-8uP selected-a3"><span>All Orders</span><span>${rows.length}</span></div></div>
        <div class="grid-page-Qm2">
          <h1>All Orders</h1>
          <div class="action-bar-0Lk">${named('Create + Print Labels, Get Rate, Print, Hold, Assign To, Tag, New Order, Other Actions', (name) => `<button type="button">${name}</button>`)}</div>
          <div class="grid-content-7hN">
            <div class="header-row-Rr5">${cell('select', '<input type="checkbox">')}${each(columns, ({ title, field }) => cell(field, `<span draggable="true">${title}</span>`))}${cell('notes', '<span>Notes</span>')}</div>
            <div>${each(rows, (row) => `<div class="row-3Yb" data-row-id="${row.number * 37}">${cell('select', '<input type="checkbox">')}${each(columns, ({ field }) => cell(field, content(row, field)))}${cell('notes', row.number % 4 ? '' : icon('note', 14))}</div>`)}</div>
          </div>
          <div class="footer-5Dd">Viewing 1-${rows.length} of ${rows.length} &nbsp; <button type="button">100 per page ${icon('down', 12)}</button></div>
        </div>
      </div>
    </div>`,
});
