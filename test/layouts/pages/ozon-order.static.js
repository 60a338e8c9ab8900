import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';
import { icon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #001a34; background: #f5f7fa } a { color: #005bff; text-decoration: none } .header_a1 { display: flex; gap: 26px; padding: 14px 40px; background: #fff } .header_a1 a { color: inherit } .page_b2 { padding: 14px 40px } .title_c3 { display: flex; gap: 12px; align-items: center } h1 { margin: 6px 0; font-size: 26px } h3 { margin: 0 0 8px } .badge_d4 { margin-right: auto; padding: 2px 8px; border-radius: 6px; background: #dcebff } button { padding: 8px 14px } .columns_e5 { display: grid; grid-template-columns: 1fr 1fr; gap: 0 16px } .island_f6 { margin-top: 14px; padding: 16px 20px; border-radius: 16px; background: #fff } .line_g7 { display: flex; padding: 3px 0 } .label_h8 { width: 190px; color: #707f8d } table { width: 100%; border-collapse: collapse } th { color: #707f8d; font-weight: 400; text-align: left } td { padding: 6px 0; border-top: 1px solid #e6eaf0 } img { vertical-align: middle }
</style>`;
const island = (title, body) => `<div class="island_f6"><h3>${title}</h3>${body}</div>`;
const facts = (pairs) =>
  each(
    Object.entries(pairs),
    ([label, value]) => `<div class="line_g7"><div class="label_h8">${label}</div><div>${value}</div></div>`,
  );
const item = ([name, ...cells]) =>
  `<tr><td><img alt="" width="36" src="${photo(name)}"> <a href="#product">${name}</a></td>${each(cells, (text) => `<td>${text}</td>`)}</tr>`;

export default (order) => ({
  head,
  body: `<div class="header_a1"><b>OZON Seller</b>${named('Главная, Товары, Цены и акции, FBS, Финансы, Аналитика', (name) => `<a href="#">${name}</a>`)}</div>
  <div class="page_b2"><a href="#">← Заказы с моих складов</a><div class="title_c3"><h1>Отправление ${order.id}</h1>${icon('copy')}<div class="badge_d4">${order.status}</div>${buttons(['Этикетка', 'Чат с покупателем'])}</div>
  <div class="columns_e5">${island('Доставка', facts({ 'Принят в обработку': '12 ноября 2026, 14:08', Склад: 'Подольск', 'Служба доставки': 'СДЭК', 'Трек-номер': order.tracking }))}${island('Покупатель', facts({ Имя: order.customer, Телефон: '+7 (495) 555-01-38', 'Эл. почта': order.email, Адрес: 'Тверь, ул. Озёрная, 14, кв. 52' }))}</div>
  ${island('Товары', `<table><thead><tr>${named('Товар, Артикул, Количество, Стоимость', (name) => `<th>${name}</th>`)}</tr></thead><tbody>${each(order.lines, item)}</tbody></table>${facts({ Итого: `<b>${order.total}</b>` })}`)}${island('Комментарий покупателя', `<div>В отправлении ${order.mentioned} пиала пришла со сколом, упакуйте, пожалуйста, плотнее.</div>`)}</div>`,
});
