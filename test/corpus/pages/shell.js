// Bootstrap admin chrome for pages whose library brings only a table.
import { each } from '../lib/page.js';

const TONES = ['warning', 'info', 'primary', 'success', 'secondary'];
const NAV = ['Dashboard', 'Orders', 'Returns', 'Customers', 'Products', 'Discounts', 'Reports', 'Settings'];

export const badge = (row) => `<span class="badge text-bg-${TONES[row.stage]}">${row.status}</span>`;

export const filters = (statuses) => `
  <form class="d-flex gap-2 mb-3" onsubmit="return false">
    <select class="form-select form-select-sm w-auto" aria-label="Status"><option>Any status</option>${each(statuses, (status) => `<option>${status}</option>`)}</select>
    <input type="date" class="form-control form-control-sm w-auto" aria-label="From date">
    <button class="btn btn-sm btn-outline-secondary">Apply</button>
  </form>`;

export const shell = ({
  brand,
  heading,
  content,
  nav = NAV,
  actions = ['Export', 'Create order'],
  account = 'Support team',
}) => `
  <header class="navbar bg-dark px-3" data-bs-theme="dark">
    <a class="navbar-brand" href="#">${brand}</a>
    <button class="btn btn-sm btn-outline-light">${account} <span class="badge text-bg-danger">3</span></button>
  </header>
  <div class="d-flex small">
    <nav class="nav nav-pills flex-column flex-shrink-0 p-2 bg-body-tertiary border-end" style="width:160px">
      ${each(nav, (item, index) => `<a class="nav-link ${index === 1 ? 'active' : ''}" href="#">${item}${index === 2 ? ' <span class="badge text-bg-secondary">12</span>' : ''}</a>`)}
    </nav>
    <main class="flex-grow-1 p-3" style="min-width:0">
      <div class="d-flex align-items-center gap-2 mb-3">
        <h1 class="h4 mb-0 me-auto">${heading}</h1>
        ${each(actions, (action, index) => `<button class="btn btn-sm btn-${index ? 'primary' : 'outline-secondary'}">${action}</button>`)}
      </div>
      ${content}
    </main>
  </div>`;
