import '@lit-labs/virtualizer';
import { css, html, LitElement } from 'lit';
import data from 'page-data';
import { contains, readyWhen } from '../../corpus/lib/page.js';
import { draw, icon, named } from '../lib/parts.js';

const TONES = ['#e2e8f0', '#fef3c7', '#dbeafe', '#dcfce7', '#fee2e2'];
const line = css`
  display: grid;
  grid-template-columns: 100px 100px 190px 1fr 160px 110px 90px 70px;
  gap: 10px;
  align-items: center;
  box-sizing: border-box;
  width: 100%;
  padding: 12px 16px;
  border-bottom: 1px solid #e7e2d8;
`;

class OrderRow extends LitElement {
  static properties = { order: { attribute: false } };
  static styles = css`
    :host { ${line} }
    a { color: #9a5b00 }
    mark { padding: 3px 8px; border-radius: 4px }
  `;
  render() {
    const { order } = this;
    return html`
      <a href="#uzsakymai/${order.number}">${order.id}</a>
      <span>${order.date}</span><span>${order.customer}</span><span>${order.email}</span><span>${order.method}</span>
      <span><mark style="background:${TONES[order.stage]}">${order.status}</mark></span>
      <b>${order.total}</b><button>Grąžinti</button>`;
  }
}

class OrderList extends LitElement {
  static properties = { orders: { state: true } };
  static styles = css`
    .tools { display: flex; justify-content: space-between; align-items: center }
    input { width: 280px; padding: 8px }
    .labels { ${line} background: #f6f1e7; font-weight: 600 }
    lit-virtualizer { height: 560px }
  `;
  constructor() {
    super();
    this.orders = data.rows;
  }
  find(event) {
    this.orders = data.rows.filter(contains(data.columns, event.target.value));
  }
  render() {
    return html`
      <div class="tools"><h1>Užsakymai</h1><label>Paieška <input type="search" @input=${this.find}></label></div>
      <div class="labels">${data.columns.map(({ title }) => html`<span>${title}</span>`)}</div>
      <lit-virtualizer scroller .items=${this.orders} .renderItem=${(order) => html`<order-row .order=${order}></order-row>`}></lit-virtualizer>
      <p>Iš viso įrašų: ${this.orders.length}</p>`;
  }
}

customElements.define('order-row', OrderRow);
customElements.define('order-list', OrderList);
const list = draw(`<style>
  body { margin: 0; font: 14px system-ui, sans-serif } order-list { display: block; padding: 0 32px }
  [role=banner] { display: flex; gap: 24px; padding: 14px 32px; border-bottom: 3px solid #e0a030 } [role=banner] a { color: inherit; text-decoration: none } [role=banner] span { margin-left: auto }
</style>
<div role="banner"><b>Gintaro krantas</b>${named('Suvestinė, Užsakymai, Prekės, Pirkėjai, Nuolaidos', (name) => `<a href="#">${name}</a>`)}<span>${icon('user')} Rūta</span></div>
<order-list id="list"></order-list>`);
readyWhen(() => list.shadowRoot?.querySelector('order-row'));
