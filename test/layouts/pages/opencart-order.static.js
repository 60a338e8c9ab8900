import { each } from '../../corpus/lib/page.js';
import { frame, frameStyle } from '../lib/frame.js';
import { buttons } from '../lib/furniture.js';

const head = `${frameStyle}<style>
  .row { display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px } .panel { margin-top: 10px; border: 1px solid #ddd } .panel-title { margin: 0; padding: 6px 10px; font-size: 15px; background: #f5f5f5 }
  table { width: 100%; border-collapse: collapse } td { padding: 4px 10px; border: 1px solid #eee } thead td { font-weight: bold } .text-right { text-align: right }
</style>`;
const panel = (title, body) =>
  `<div class="panel"><div class="panel-heading"><h3 class="panel-title">${title}</h3></div>${body}</div>`;
const line = (cells) => `<tr>${each(cells, (cell) => `<td>${cell}</td>`)}</tr>`;
const table = (titles, rows, last = '') =>
  `<table class="table">${titles ? `<thead>${line(titles)}</thead>` : ''}<tbody>${each(rows, line)}${last}</tbody></table>`;
/** OpenCart names these values only by an icon's tooltip. */
const iconTable = (facts) =>
  table(
    null,
    Object.entries(facts).map(([name, value]) => [`<button type="button" title="${name}"><i></i></button>`, value]),
  );

export default (order) => {
  const address = [order.customer, ...order.address].join('<br>');
  const totals = each(
    Object.entries(order.totals),
    ([label, value]) => `<tr><td colspan="4" class="text-right">${label}</td><td>${value}</td></tr>`,
  );
  const history = [
    ['16.11.2026', `Об’єднувати із замовленням ${order.earlier.id} не потрібно.`, 'В обробці', 'Ні'],
    ['17.11.2026', 'Посилку передано перевізнику.', 'Відправлено', 'Так'],
  ];
  return {
    head,
    body: frame(
      { title: 'Замовлення · Крамниця Ватра', nav: ['Панель стану', 'Каталог', 'Продажі', 'Клієнти'] },
      `${buttons(['Друк рахунку', 'Редагувати', 'Назад'])}
      <div class="row">
        ${panel('Деталі замовлення', iconTable({ Магазин: '<a href="#">Крамниця Ватра</a>', 'Дата додавання': '16.11.2026', 'Спосіб оплати': 'Післяплата' }))}
        ${panel('Дані клієнта', iconTable({ Клієнт: `<a href="#customer">${order.customer}</a>`, 'E-Mail': `<a href="mailto:${order.email}">${order.email}</a>`, Телефон: order.phone }))}
        ${panel(
          'Опції',
          table(null, [
            ['Рахунок', 'INV-2026-00913'],
            ['Бонусні бали', '44'],
            ['Номер ТТН', order.tracking],
          ]),
        )}
      </div>
      ${panel(`Замовлення (#${order.id})`, table(['Адреса платника', 'Адреса доставки'], [[address, address]]) + table(['Товар', 'Модель', 'Кількість', 'Ціна за одиницю', 'Разом'], order.lines, totals))}
      ${panel('Історія замовлення', table(['Дата додавання', 'Коментар', 'Статус', 'Клієнта сповіщено'], history))}
      <form method="post"><label>Коментар <textarea name="comment"></textarea></label> ${buttons(['Додати в історію'])}</form>
      <footer>Нагадування: повернути ${order.earlier.total} за пошкоджену посилку до п’ятниці.</footer>`,
    ),
  };
};
