import { amount } from '../../corpus/lib/format.mjs';
import { each } from '../../corpus/lib/page.js';
import { clock, icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.45 "Open Sans", system-ui, sans-serif; color: #333 } a { color: #0388cc; text-decoration: none } ul { margin: 0; padding: 0; list-style: none } .navbar { display: flex; gap: 24px; padding: 12px 24px; background: #3d4d5d } .navbar a { color: #fff } .actions { display: flex; justify-content: space-between; align-items: center; padding: 0 24px; border-bottom: 1px solid #ddd; background: #f5f7fa } .admin-content { display: flex; gap: 30px; padding: 12px 24px } .content { flex: 1 } .sidebar { width: 200px } .sidebar h6 { margin: 14px 0 6px; font-size: 14px } .sidebar label { display: block; margin-top: 8px }
  .table { width: 100%; border-collapse: collapse } .table th { text-align: left } .table th, .table td { padding: 8px; border-bottom: 1px solid #e4e9ef } .table .right { text-align: right } .btn { display: inline-block; padding: 3px 10px; border: 0; border-radius: 4px; background: #0388cc; color: #fff } .o-status-0 { background: #f90 } .o-status-1, .o-status-3 { background: #6aa84f } .o-status-4 { background: #999 } .dropdown-menu { display: none } .statistic-list { margin: 14px 0 0 auto; text-align: right } .hidden-tools { visibility: hidden } tr:hover .hidden-tools { visibility: visible }
</style>`;
const sum = (rows) =>
  `${amount(
    rows.reduce((cents, row) => cents + Number(row.total.replace(/\D/g, '')), 0),
    '&nbsp;',
    '.',
  )}&nbsp;₽`;
const line = (statuses) => (row) =>
  `<tr class="cm-longtap-target"><td><input type="checkbox" name="order_ids[]" value="${row.number}"></td><td data-th="ID"><a class="underlined" href="#orders.details-${row.number}">Заказ <bdi>${row.id}</bdi></a></td>
  <td data-th="Статус"><div class="cm-popup-box dropdown"><a href="#" class="btn dropdown-toggle o-status-${row.stage}" data-toggle="dropdown">${row.status} ${icon('down', 11)}</a><ul class="dropdown-menu">${each(statuses, (status) => `<li><a class="cm-ajax cm-post" href="#orders.update_status">${status}</a></li>`)}</ul></div></td>
  <td class="nowrap" data-th="Дата">${row.date}, ${clock(row)}</td><td data-th="Покупатель"><a href="mailto:${row.email}">@</a> <a href="#profiles.update">${row.customer}</a></td><td data-th="Телефон"><a href="tel:${row.phone.replace(/[^+\d]/g, '')}"><bdi>${row.phone}</bdi></a></td>
  <td><div class="hidden-tools"><a href="#tools" title="Действия">${icon('more')}</a></div></td><td class="right" data-th="Итого"><span>${row.total.slice(0, -2)}</span>&nbsp;<span class="ty-rub">₽</span></td></tr>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="navbar">${named('Дом и Сад, Заказы, Товары, Покупатели, Маркетинг, Веб-сайт', (name) => `<a href="#">${name}</a>`)}</div><div class="actions"><h2>Заказы</h2><a class="btn" href="#add">${icon('plus')} Добавить заказ</a></div>
  <div class="admin-content"><div class="content"><form method="post" name="orders_list_form" onsubmit="return false"><div id="pagination_contents"><table class="table table-middle table-responsive"><thead><tr><th><input type="checkbox" name="check_all"></th>${named('ID, Статус, Дата, Покупатель, Телефон', (name) => `<th><a class="cm-ajax" href="#sort">${name}</a></th>`)}<th>&nbsp;</th><th class="right"><a class="cm-ajax" href="#sort">Итого</a></th></tr></thead><tbody>${each(rows, line(statuses))}</tbody></table>
  <table class="statistic-list"><tr><td>Общая сумма:</td><td>${sum(rows)}</td></tr><tr><td>Всего оплачено:</td><td><b>${sum(rows.filter(({ stage }) => stage > 0 && stage < 4))}</b></td></tr></table></div></form></div>
  <div class="sidebar"><h6>Сохранённые поиски</h6><ul>${named('Все, За неделю, Крупные заказы', (name) => `<li><a href="#">${name}</a></li>`)}</ul><h6>Поиск</h6><form name="orders_search_form" onsubmit="return false">${named('Покупатель, E-mail, Менеджер', (name) => `<label>${name}<input type="text"></label>`)}<p><input class="btn" type="submit" value="Найти"></p></form></div></div>`,
});
