// Lit components: the list, every row and every status pill has its own open shadow root.
import 'bootstrap/dist/css/bootstrap.min.css';
import { css, html, LitElement } from 'lit';
import data from 'page-data';
import { readyWhen } from '../lib/page.js';
import { filters, shell } from './shell.js';

customElements.define(
  'hub-pill',
  class extends LitElement {
    static properties = { label: {} };
    static styles = css`span { padding: 2px 8px; border-radius: 10px; background: #e3e8f4 }`;
    render() {
      return html`<span>${this.label}</span>`;
    }
  },
);

customElements.define(
  'hub-order-row',
  class extends LitElement {
    static properties = { order: { attribute: false } };
    static styles =
      css`:host { display: table-row } div { display: table-cell; padding: 7px 8px; border-top: 1px solid #dde }`;
    render() {
      const cell = ({ field }) =>
        html`<div role="cell">${field === 'status' ? html`<hub-pill label=${this.order.status}></hub-pill>` : this.order[field]}</div>`;
      return html`${data.columns.map(cell)}<div role="cell"><button>Manage</button></div>`;
    }
  },
);

customElements.define(
  'hub-order-list',
  class extends LitElement {
    static styles =
      css`[role=table] { display: table; width: 100% } [role=row] { display: table-row } [role=columnheader] { display: table-cell; padding: 7px 8px; font-weight: 600 }`;
    render() {
      return html`
      <div role="table" aria-label="Orders">
        <div role="row">${[...data.columns, { title: 'Actions' }].map(({ title }) => html`<div role="columnheader">${title}</div>`)}</div>
        ${data.rows.map((order) => html`<hub-order-row role="row" .order=${order}></hub-order-row>`)}
      </div>`;
    }
  },
);

document.getElementById('root').innerHTML = shell({
  brand: 'Commerce hub',
  heading: 'Orders',
  content: `${filters(data.statuses)}<hub-order-list></hub-order-list>`,
});
readyWhen(() => document.querySelector('hub-order-list').hasUpdated);
