import { each, withStale } from '../lib/page.js';
import { bootstrap, hide } from './server-table.js';
import { badge, filters, shell } from './shell.js';

const fact = (label, value) =>
  value ? `<div class="col-auto"><div class="text-secondary">${label}</div><div>${value}</div></div>` : '';

const card = (row) => `
  <div class="card mb-3"${hide(row)}>
    <div class="card-header d-flex align-items-center gap-3">
      <input type="checkbox" class="form-check-input m-0" aria-label="Select order">
      <a class="fw-semibold" href="#order">Order ${row.id}</a><span class="text-secondary me-auto">Ordered ${row.date}</span>
      <button class="btn btn-sm btn-outline-secondary">Message buyer</button><button class="btn btn-sm btn-outline-secondary">Print label</button>
    </div>
    <div class="card-body">
      <div class="row gx-5 mb-2">
        ${fact('Buyer', row.customer)}${fact('Email', row.email)}${fact('Ships to', `${row.city} ${row.postcode}`)}
        ${fact('Status', badge(row))}${fact('Total', row.total)}${fact('Tracking', row.tracking)}
      </div>
      <ul class="mb-0 ps-3">${each(row.lines, (line) => `<li>${line.quantity} × ${line.name}</li>`)}</ul>
    </div>
  </div>`;

export default (data) => ({
  head: bootstrap,
  body: shell({
    brand: 'Makerstall',
    heading: 'Orders and delivery',
    content: `${filters(data.statuses)}<div>${each(withStale(data), card)}</div>`,
  }),
});
