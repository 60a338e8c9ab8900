import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #01011b; background: #f4f5f8 } a { color: #4854a2; text-decoration: none } .b-sidebar { width: 180px; padding: 16px; background: #2b2b43; color: #fff } .b-sidebar a { display: block; padding: 9px 0; color: #dcdce6 } .b-content { flex: 1; padding: 0 24px } .b-filters { display: flex; gap: 8px; margin-bottom: 14px } .b-filters input { flex: 1 } input, button { padding: 7px 12px; border: 1px solid #d5d6e0; border-radius: 8px; background: #fff }
  .b-order { display: grid; grid-template-columns: 20px 1fr 190px 220px 120px; gap: 16px; align-items: start; margin-bottom: 8px; padding: 14px; border-radius: 10px; background: #fff } .b-order__product { display: flex; gap: 8px; align-items: center; margin-top: 6px } .b-muted { color: #76768a; font-size: 13px } .b-status { padding: 4px 10px; border-radius: 6px; background: #ece6fb; color: #5b1fc4; text-align: center }
</style>`;
const fact = (label, value) => `<div><span class="b-muted">${label}:</span> <span>${value}</span></div>`;
const product = ({ name, quantity }) =>
  `<div class="b-order__product"><img alt="" width="32" src="${photo(name)}"><a href="#product">${name}</a><span class="b-muted">${quantity} шт.</span></div>`;
const card = (
  row,
) => `<div class="b-order" data-qaid="order_item"><input type="checkbox"><div><a href="#order/edit/${row.id}"><b>№ ${row.id}</b></a> <span class="b-muted">${clock(row)}, ${row.date}</span>${each(row.lines, product)}</div>
  <div><div><a href="#client">${row.customer}</a></div><div>${row.phone}</div><div class="b-muted">Нова Пошта, ${row.city}</div></div><div>${fact('Сума', `<b>${row.total}</b>`)}${fact('Оплата', row.method)}${row.tracking ? fact('ТТН', row.tracking) : row.stage < 2 ? '<a href="#ttn">Згенерувати ТТН</a>' : ''}</div>
  <div class="b-status" data-qaid="order_status" tabindex="0"><span>${row.status}</span> ${icon('down', 12)}</div></div>`;

export default ({ rows }) => ({
  head,
  body: `<div class="b-sidebar"><h3>Мандрівник</h3>${named('Головна, Товари, Замовлення, Клієнти, Статистика, Відгуки', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="b-content"><h2>Замовлення <span class="b-muted">${rows.length}</span></h2><div class="b-filters"><input placeholder="Номер замовлення, ПІБ, телефон або ТТН">${named('Фільтри, Експорт, Створити замовлення', (name) => `<button type="button">${name}</button>`)}</div><div data-qaid="orders_list">${each(rows, card)}</div></div>`,
});
