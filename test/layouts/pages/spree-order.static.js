import { each } from '../../corpus/lib/page.js';
import { buttons } from '../lib/furniture.js';

const head = `<style>
  body { display: flex; margin: 0; font: 14px/1.5 system-ui, sans-serif; background: #f8f9fa }
  #main-sidebar { width: 170px; padding: 12px } #main-sidebar a { display: block; padding: 8px } main { flex: 1; padding: 0 20px }
  .row { display: flex; gap: 20px } .col-8 { flex: 2 } .col-4 { flex: 1 } .between { display: flex; justify-content: space-between; align-items: center }
  .card { margin-bottom: 14px; background: #fff; border: 1px solid #dee2e6 } .card-header { padding: 8px 12px; font-weight: 600; background: #f1f3f5 } .card-body { padding: 8px 12px }
  table { width: 100%; border-collapse: collapse } th, td { padding: 6px 12px; text-align: left; border-top: 1px solid #eee }
</style>`;
const links = (names) => each(names, (name) => `<a href="#">${name}</a> `);
const card = (title, body) => `<div class="card"><div class="card-header">${title}</div>${body}</div>`;
const line = ([name, sku, ...figures]) =>
  `<tr><td><a href="#product">${name}</a><br><small>Артикул: ${sku}</small></td>${each(figures, (text) => `<td>${text}</td>`)}</tr>`;

export default (order) => ({
  head,
  body: `
    <aside id="main-sidebar"><nav>${links(['Заказы', 'Возвраты', 'Товары', 'Отчёты', 'Промоакции', 'Пользователи', 'Выйти'])}</nav></aside>
    <main>
      <div class="between"><h1><a href="#orders">Заказы</a> / ${order.id}</h1><div>${buttons(['Отправить письмо повторно', 'Отменить'])}</div></div>
      <nav><p>${links(['Корзина', 'Покупатель', 'Отправки', 'Корректировки', 'Платежи', 'Изменения статуса'])}</p></nav>
      <div class="row">
        <div class="col-8">
          ${card(
            `<span>${order.shipment}</span> - <span class="badge">${order.summary.Отправка}</span> со склада «Тула»`,
            `<table class="stock-contents">
              <thead><tr>${each(['Товар', 'Цена', 'Количество', 'Сумма'], (title) => `<th>${title}</th>`)}</tr></thead>
              <tbody>${each(order.lines, line)}
                <tr class="show-method"><td colspan="3"><strong>Почта России</strong></td><td>${order.summary.Доставка}</td></tr>
                <tr class="show-tracking"><td colspan="3"><strong>Трек-номер:</strong> ${order.tracking}</td><td>${buttons(['Изменить'])}</td></tr>
              </tbody>
            </table>`,
          )}
          ${card('Внутренняя заметка', `<div class="card-body">Просила упаковать так же, как заказ ${order.mentioned}, это подарок.</div>`)}
        </div>
        <div class="col-4">
          ${card('Сводка', `<table id="order_tab_summary"><tbody>${each(Object.entries(order.summary), ([label, value]) => `<tr><td><strong>${label}:</strong></td><td>${value}</td></tr>`)}</tbody></table>`)}
          ${card('Покупатель', `<div class="card-body"><a href="#user">${order.customer}</a><br><a href="mailto:${order.email}">${order.email}</a></div>`)}
          ${card('Адрес доставки', '<address class="card-body">ул. Садовая, д. 14, кв. 7<br>Ярославль, 150003<br>Россия</address>')}
        </div>
      </div>
    </main>`,
});
