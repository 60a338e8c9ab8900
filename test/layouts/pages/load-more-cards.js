import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const BATCH = 15;
const card = (row) => `
  <li class="panel">
    <input type="checkbox" aria-label="Bestelling selecteren">
    <div>
      <h3>${row.customer}</h3>
      <p><a href="#order">Bestelling ${row.id}</a></p>
      ${each(row.lines, ({ name, quantity }) => `<div class="item"><span class="thumb"></span><div><a href="#listing">${name}</a><div class="muted">Aantal <b>${quantity}</b></div></div></div>`)}
    </div>
    <div>
      <p><span class="muted">Besteld:</span> ${row.date}</p>
      <p><span class="muted">Status:</span> <b>${row.status}</b></p>
      <p><span class="muted">Totaal:</span> <b>${row.total}</b></p>
      ${row.tracking ? `<p><span class="muted">Trackingnummer:</span> <a href="#track">${row.tracking}</a></p>` : ''}
    </div>
    <div><button type="button">Bericht sturen</button> <button type="button">Meer acties</button></div>
  </li>`;

const app = mount(
  data,
  `<style>
    ul { padding: 0 } h3, p { margin: 0 0 4px } .muted { color: #6b7280 } .more { display: block; margin: auto; padding: 10px 24px }
    .panel { display: grid; grid-template-columns: 30px 1fr 320px 230px; align-items: start; gap: 12px; padding: 14px; margin-bottom: 10px; border: 1px solid #ddd; border-radius: 10px }
    .item { display: flex; gap: 10px; margin-top: 6px } .thumb { width: 40px; background: #e7e5e4 }
  </style>
  <ul>${each(data.rows.slice(0, BATCH), card)}</ul><button type="button" class="more">Meer laden</button>`,
);
const [list, more] = app.querySelectorAll('ul, .more');
more.addEventListener('click', () => {
  more.disabled = true;
  // As long as a request would take.
  setTimeout(() => {
    list.insertAdjacentHTML('beforeend', each(data.rows.slice(list.children.length).slice(0, BATCH), card));
    more.disabled = false;
    if (list.children.length === data.rows.length) more.remove();
  }, 200);
});
readyWhen('.panel');
