import { each } from '../../corpus/lib/page.js';
import { named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 15px/1.4 system-ui, sans-serif } a { color: #0099f7; text-decoration: none } p, h4 { margin: 0 } .header-root-x1Kd { display: flex; gap: 22px; padding: 12px 100px; background: #292929 } .header-root-x1Kd a { color: #ccc } .layout-root-Pq7e { display: flex; gap: 50px; padding: 10px 100px } .menu-root-b0Zs { width: 180px; padding-top: 26px } .menu-root-b0Zs a { display: block; padding: 6px 0 } .layout-main-Lm2c { flex: 1 } .tabs-root-uT4a { display: flex; gap: 20px; margin-bottom: 14px; font-weight: 700 }
  .order-root-G8nw { display: flex; gap: 16px; align-items: start; margin-bottom: 10px; padding: 16px; border-radius: 16px; background: #f6f5f3 } .order-body-c3Vy { flex: 1 } .order-side-h9Rt { text-align: right } .text-grey-Y5ko { color: #757575; font-size: 14px } img { border-radius: 10px } button { margin-top: 8px; padding: 8px 14px; border: 0; border-radius: 10px; background: #141414; color: #fff }
</style>`;
const card = (
  row,
) => `<div class="order-root-G8nw" data-marker="order-row"><img alt="" width="72" src="${photo(row.product)}"><div class="order-body-c3Vy"><h4>${row.status}</h4><p>${row.lines.map(({ name }) => name).join(', ')}</p><p class="text-grey-Y5ko"><a href="#orders/${row.id}">Заказ № ${row.id}</a> от ${row.date}</p><p class="text-grey-Y5ko">Покупатель: ${row.customer}</p></div>
  <div class="order-side-h9Rt"><p>Итого: <b>${row.total}</b></p><p class="text-grey-Y5ko">Авито Доставка</p><button type="button">${row.stage ? 'Написать' : 'Подтвердить'}</button></div></div>`;

export default ({ rows }) => ({
  head,
  body: `<div class="header-root-x1Kd">${named('Для бизнеса, Помощь, Каталоги, Мои объявления', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="layout-root-Pq7e"><div class="menu-root-b0Zs"><b>Дом и дача</b>${named('Мои объявления, Заказы, Отзывы, Сообщения, Кошелёк, Настройки', (name) => `<a href="#">${name}</a>`)}</div><div class="layout-main-Lm2c"><h1>Заказы</h1><div class="tabs-root-uT4a"><span>Продажи ${rows.length}</span><a href="#">Покупки</a></div><div>${each(rows, card)}</div></div></div>`,
});
