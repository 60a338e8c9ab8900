import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, options } from '../lib/parts.js';
import { persianDigits } from '../lib/regions.mjs';

const head = `<style>
  body { margin: 0; font: 13px/1.6 system-ui, sans-serif; color: #09090b; background: #fafafa } a { color: inherit; text-decoration: none } ul { padding: 0; list-style: none } button { border: 0; background: none; font: inherit }
  .flex { display: flex; gap: 14px; align-items: center } .justify-between { justify-content: space-between } .fi-layout { display: flex } .fi-sidebar { width: 150px; padding: 14px } .fi-sidebar li { padding: 8px } .fi-main { flex: 1; padding: 0 14px }
  .fi-btn { padding: 7px 14px; border-radius: 8px; background: #d97706; color: #fff } .fi-ta-ctn, .fi-wi-stat, .fi-tabs { border-radius: 12px; background: #fff; box-shadow: 0 0 0 1px #0001 } .fi-wi-stat { flex: 1; padding: 12px 20px } .text-3xl { font-size: 24px }
  .fi-tabs { width: fit-content; margin: 14px auto; padding: 8px 14px } .fi-tabs [aria-selected=true], .fi-link { color: #d97706 } .fi-ta-header-toolbar, .fi-pagination { padding: 10px 16px } .fi-input { padding: 6px; border: 1px solid #ddd; border-radius: 8px }
  .fi-ta-table { width: 100%; border-collapse: collapse; white-space: nowrap } thead { background: #fafafa } .fi-ta-table :is(td, th) { padding: 10px 8px; border-top: 1px solid #e4e4e7; text-align: start }
  .fi-badge { padding: 1px 8px; border-radius: 6px; color: var(--c); background: color-mix(in srgb, var(--c) 10%, #fff) } .sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) }
</style>`;
const COLORS = ['#2563eb', '#d97706', '#16a34a', '#16a34a', '#dc2626'];

const cell =
  (row) =>
  ({ field }) =>
    `
  <td class="fi-ta-cell fi-table-cell-${field}"><div class="fi-ta-col-wrp"><a href="#orders/${row.number}/edit"><div class="fi-ta-text"><div class="flex"><!--[if BLOCK]><![endif]-->
    ${field === 'status' ? `<span class="fi-badge" style="--c:${COLORS[row.stage]}">${icon('truck', 12)} <span class="truncate">${row.status}</span></span>` : `<span class="fi-ta-text-item-label">\n${row[field]}\n</span>`}
  <!--[if ENDBLOCK]><![endif]--></div></div></a></div></td>`;
const record = (columns) => (row) =>
  `
  <tr class="fi-ta-row" wire:key="table.records.${row.number}">
    <td><label><input type="checkbox" value="${row.number}"><span class="sr-only">انتخاب یا لغو انتخاب مورد ${row.number} برای عملیات گروهی</span></label></td>
    ${each(columns, cell(row))}
    <td><a class="fi-link" href="#orders/${row.number}/edit">${icon('edit', 13)} <span>ویرایش</span></a></td>
  </tr>`;

export default ({ rows, columns, statuses }) => {
  const stat = (label, test) =>
    `<div class="fi-wi-stat"><span>${label}</span><div class="text-3xl">${persianDigits(rows.filter(test).length)}</div></div>`;
  return {
    head,
    body: `
      <div class="fi-layout" dir="rtl">
        <aside class="fi-sidebar"><h3>فروشگاه ترمه</h3><nav><ul>${named('داشبورد, محصولات, سفارش‌ها, مشتریان, گزارش‌ها', (name, index) => `<li><a href="#">${menuIcon(index)} ${name}</a></li>`)}</ul></nav></aside>
        <main class="fi-main">
          <header class="flex justify-between"><h1>سفارش‌ها</h1><a class="fi-btn" href="#orders/create">سفارش جدید</a></header>
          <div class="flex">${stat('همه سفارش‌ها', () => true)}${stat('سفارش‌های باز', (row) => row.stage < 2)}${stat('لغو شده', (row) => row.stage === 4)}</div>
          <nav class="fi-tabs flex" role="tablist">${each(['همه', ...statuses], (name, index) => `<button type="button" role="tab" aria-selected="${!index}">${name}</button>`)}</nav>
          <div class="fi-ta-ctn">
            <div class="fi-ta-header-toolbar flex"><label class="sr-only" for="search">جستجو</label><input class="fi-input" id="search" type="search" placeholder="جستجو"><button type="button" title="فیلتر">${icon('more')}<span class="fi-badge">۰</span></button></div>
            <div class="fi-ta-content"><table class="fi-ta-table">
              <thead><tr><th><input type="checkbox" aria-label="انتخاب همه"></th>${each(columns, ({ title }) => `<th><button type="button" aria-label="${title}"><span>${title}</span> ${icon('down', 12)}</button></th>`)}<th></th></tr></thead>
              <tbody>${each(rows, record(columns))}</tbody>
            </table></div>
            <nav class="fi-pagination flex justify-between" aria-label="صفحه‌بندی"><span>نمایش ۱ تا ${persianDigits(rows.length)} از ${persianDigits(rows.length)} نتیجه</span><label>در هر صفحه <select>${options('50, 25, 10')}</select></label></nav>
          </div>
        </main>
      </div>`,
  };
};
