import { each } from '../../corpus/lib/page.js';
import { clock, icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 14px/1.5 system-ui, sans-serif; color: #1b2a38; background: #f3f5f7 } a { color: #0b6fd3; text-decoration: none }
  .menu { position: fixed; inset: 0 auto 0 0; width: 210px; padding-top: 14px; background: #1e2d3b } .menu__link { display: block; padding: 9px 20px; color: #d9e1e8 } .settings-page { margin-left: 210px; padding: 4px 36px }
  .filter-bar { display: flex; gap: 10px; margin-bottom: 10px } .filter-bar input { flex: 1 } .btn, .filter-bar input { padding: 7px 14px; border: 1px solid #c7d0d9; border-radius: 6px; background: #fff; font: inherit }
  .list-element { display: flex; gap: 16px; align-items: start; margin-top: 10px; padding: 16px; border-radius: 8px; background: #fff; box-shadow: 0 1px 2px #0002 } .list-element__content { flex: 1 }
  .list-element__title { font-size: 17px; font-weight: 600 } .muted { color: #607385; font-size: 14px; font-weight: 400 } .list-element__status-row { display: flex; gap: 22px; margin: 2px 0 8px } .list-dropdown__title { cursor: pointer; color: #2c8a3d } .list-dropdown__title--pending { color: #b36b00 } .list-dropdown__menu { display: none }
  .list-element__data-row { display: flex; gap: 30px } .list-element__data-row > div { flex: 1 } .order-product { display: flex; gap: 8px; margin-bottom: 4px } .list-element__actions { display: grid; gap: 8px; text-align: right } .list-element__price b { font-size: 17px }
</style>`;
const dropdown = (current, choices, pending) =>
  `<div class="list-dropdown"><span class="list-dropdown__title${pending ? ' list-dropdown__title--pending' : ''}">${current} ${icon('down', 12)}</span><ul class="list-dropdown__menu">${each(choices, (choice) => `<li><a>${choice}</a></li>`)}</ul></div>`;
const fact = (label, value) => value && `<div><span class="muted">${label}: </span>${value}</div>`;

const order = (statuses) => (row) =>
  `
  <div class="list-element list-element--has-hover">
    <label class="custom-checkbox"><input type="checkbox"></label>
    <div class="list-element__content">
      <div class="list-element__title"><a href="#order:id=${row.number}">Order ${row.id}</a> <span class="muted">${row.date} ${clock(row)}</span></div>
      <div class="list-element__status-row">${dropdown(row.payment, ['Paid', 'Payment pending', 'Refunded'], row.payment !== 'Paid')}${dropdown(row.status, statuses, row.stage < 2 || row.stage === 4)}</div>
      <div class="list-element__data-row">
        <div><div><b>${row.customer}</b> <a href="mailto:${row.email}">${row.email}</a></div><div>${row.city}, South Africa</div>${fact('Phone', row.phone)}${fact('Payment method', row.method)}${fact('Tracking number', row.tracking && `<a href="#track">${row.tracking}</a>`)}</div>
        <div>${each(row.lines, ({ name, quantity }) => `<div class="order-product"><img width="28" height="28" alt="${name}" src="${photo(name)}"><span>${name}</span><span class="muted">× ${quantity}</span></div>`)}</div>
      </div>
    </div>
    <div class="list-element__actions"><div class="list-element__price"><span class="muted">Total</span> <b>${row.total}</b></div><button type="button" class="btn">Update ${icon('down', 12)}</button><button type="button" class="btn">${icon('print')} Print</button></div>
  </div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `
    <div class="menu">${named('Dashboard, My Sales, Shipping &amp; Pickup, Customers, Reports, Marketing', (name, index) => `<a class="menu__link" href="#">${menuIcon(index)} ${name}</a>`)}</div>
    <div class="settings-page">
      <h1>Orders</h1>
      <div class="filter-bar"><button type="button" class="btn">Filter</button><input type="text" placeholder="Order #, customer details, company name, phone number, address, items"><button type="button" class="btn">${icon('plus')} Create Order</button></div>
      <div class="muted">Viewing all ${rows.length} orders · <a href="#refresh">Refresh</a></div>
      <div class="list-elements">${each(rows, order(statuses))}</div>
    </div>`,
});
