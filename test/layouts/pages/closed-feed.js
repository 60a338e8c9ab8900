import data from 'page-data';
import { each, readyWhen } from '../../corpus/lib/page.js';
import { mount } from '../lib/frame.js';

const BATCH = 20;
const facts = data.columns.filter(({ field }) => field !== 'id');

// The labels are in the closed root; the values are slotted in from outside.
customElements.define(
  'nh-order',
  class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: 'closed' }).innerHTML = `
      <style>
        :host { display: block; margin-bottom: 10px; padding: 12px 16px; border: 1px solid #d6d3d1; border-radius: 8px }
        header { display: flex; justify-content: space-between; margin-bottom: 6px } small { display: block; color: #78716c }
        .facts { display: grid; grid-template-columns: 1fr 1.4fr 2fr 1fr 1.2fr 1fr }
      </style>
      <header><b>Ordernummer <slot name="id"></slot></b><button type="button">Återbetala</button></header>
      <div class="facts">${each(facts, ({ title, field }) => `<div><small>${title}</small><slot name="${field}">–</slot></div>`)}</div>`;
    }
  },
);
const card = (row) =>
  `<nh-order>${each(data.columns, ({ field }) => (row[field] ? `<span slot="${field}">${row[field]}</span>` : ''))}</nh-order>`;

const [feed, end] = mount(data, `<div>${each(data.rows.slice(0, BATCH), card)}</div><p id="end">Laddar…</p>`).children;
new IntersectionObserver((entries) => {
  if (!entries.at(-1).isIntersecting) return;
  // As long as a request would take.
  setTimeout(() => {
    feed.insertAdjacentHTML('beforeend', each(data.rows.slice(feed.children.length).slice(0, BATCH), card));
    if (feed.children.length === data.rows.length) end.textContent = 'Inga fler ordrar';
  }, 200);
}).observe(end);
readyWhen('nh-order');
