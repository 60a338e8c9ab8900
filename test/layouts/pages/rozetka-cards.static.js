import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #221f1f; background: #f5f5f5 } a { color: #3e77aa; text-decoration: none } .header { padding: 13px 20px; background: #221f1f; color: #fff; font-size: 17px } .wrapper { display: flex } .menu { width: 160px; padding: 10px 18px; background: #fff } .menu a { display: block; padding: 9px 0; color: inherit } .content { flex: 1; padding: 0 22px } input, button { padding: 6px 10px } app-order-item { display: block; margin-top: 10px; border-left: 4px solid #00a046; border-radius: 4px; background: #fff } .order { display: grid; grid-template-columns: 210px 1fr 250px 200px 30px; gap: 16px; align-items: start; padding: 12px 16px } .order__title { font-weight: 700 } .order__label { color: #797878 } .order__product { display: flex; gap: 8px; align-items: center; margin-bottom: 4px } .order > button { padding: 2px; border: 0; background: none }
</style>`;
const fact = (label, value) =>
  `<div class="order__row"><span class="order__label">${label}:</span> <span>${value}</span></div>`;
const product = ({ name, quantity }) =>
  `<div class="order__product"><img alt="" width="32" src="${photo(name)}"><a href="#item">${name}</a><span class="order__label">${quantity} шт.</span></div>`;
const card = (row) =>
  `<app-order-item><div class="order"><div><div class="order__title">Замовлення № <a href="#orders/${row.id}">${row.id}</a></div><div class="order__label">${row.date} ${clock(row)}</div>${fact('Статус', row.status)}</div><div>${each(row.lines, product)}</div><div>${fact('Покупець', row.customer)}${fact('Доставка', `Нова Пошта, ${row.city}`)}${row.tracking && fact('ТТН', row.tracking)}</div><div>${fact('Сума', `<b>${row.total}</b>`)}${fact('Оплата', row.method)}</div><button type="button" aria-label="Дії">${icon('more')}</button></div></app-order-item>`;

export default ({ rows }) => ({
  head,
  body: `<div class="header"><b>ROZETKA</b> Кабінет продавця</div><div class="wrapper"><div class="menu">${named('Головна, Товари, Замовлення, Покупці, Звіти, Відгуки', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="content"><h2>Усі замовлення (${rows.length})</h2><div><input size="40" placeholder="Номер замовлення, ПІБ або ТТН"> ${buttons(['Фільтри', 'Експорт'])}</div><app-order-list>${each(rows, card)}</app-order-list></div></div>`,
});
