import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px Inter, system-ui, sans-serif; color: #212529 } a { color: #408dfb; text-decoration: none } .top-band { display: flex; gap: 24px; align-items: center; height: 48px; padding: 0 16px; background: #21263c; color: #fff } .top-band input { width: 280px; margin-right: auto; padding: 7px; border: 0; border-radius: 6px; background: #333850 }
  .main-nav-lhs { position: fixed; top: 48px; bottom: 0; width: 170px; background: #f7f7fe } .nav-link { display: block; margin: 4px 8px; padding: 8px; border-radius: 6px; color: #181c2e } .nav-link.active { background: #408dfb; color: #fff }
  .list-column { position: fixed; inset: 48px 0 0 170px; display: flex; flex-direction: column } .list-header { display: flex; gap: 8px; align-items: center; padding: 0 18px } .list-header h3 { flex: 1; font-size: 18px } .btn { padding: 6px 10px; border: 1px solid #ddd; border-radius: 5px } .btn-primary { background: #408dfb; color: #fff }
  .scroll-y { overflow: auto } table { width: 100%; border-collapse: collapse } th { position: sticky; top: 0; background: #f9f9fb; color: #6c718a; font-size: 11px; text-align: left; text-transform: uppercase } th, td { padding: 10px 8px; border-bottom: 1px solid #ebeaf2 } .text-end { text-align: right }
  .dot { display: block; width: 9px; height: 9px; margin: auto; border-radius: 50%; background: #d7d5e2 } .dot.done { background: #408dfb } .list-footer { display: flex; justify-content: space-between; padding: 18px }
</style>`;
const COLOURS = ['#879596', '#408dfb', '#f59d00', '#22b378', '#444'];
const dot = (name, done) =>
  `<td><span class="dot${done ? ' done' : ''}" title="${done ? name : `Not ${name}`}"></span></td>`;
const line = (row, index) => {
  const sent = row.stage === 2 || row.stage === 3;
  return `<tr id="ember${410 + index * 3}" class="ember-view" tabindex="-1"><td class="bulk-selection-cell"><input type="checkbox" aria-label="Select this row"></td><td>${row.date}</td><td><a href="#/salesorders/${row.number}">${row.id}</a></td>
    <td>${index % 3 ? '' : `PO/${(row.number * 7) % 900}`}</td><td><span class="over-flow">${row.customer}</span></td><td>${row.email}</td><td><span style="color:${COLOURS[row.stage]};font-size:12px">${row.status}</span></td>
    ${dot('Invoiced', sent)}${dot('Paid', row.stage === 3)}${dot('Packed', sent)}<td class="text-end">${row.total}</td><td>${index % 9 === 4 ? icon('note') : ''}</td></tr>`;
};
const heading = (name) =>
  `<th class="sortable${name === 'Amount' ? ' text-end' : ''}"><div class="position-relative"><div class="over-flow" title="${name}">${name}</div></div></th>`;

export default ({ rows }) => ({
  head,
  body: `<div class="top-band"><b style="width:150px;font-size:17px">Inventory</b><input placeholder="Search in Sales Orders ( / )"><span>Malabar Spice Traders ${icon('down')}</span>${icon('bell')}${icon('user')}</div>
  <div class="main-nav-lhs">${named('Home, Items, Packages, Customers, Sales Orders, Invoices, Sales Returns, Reports', (name, index) => `<a class="nav-link${index === 4 ? ' active' : ''}" href="#">${menuIcon(index)} ${name}</a>`)}</div>
  <div class="list-column"><div class="list-header"><h3>All Sales Orders ${icon('down')}</h3><a href="#">View Order Stats</a><button class="btn btn-primary" type="button">+ New</button><button class="btn" type="button" aria-label="More actions">${icon('more')}</button></div>
  <div class="scroll-y"><table class="table zi-table table-hover"><thead><tr><th><input type="checkbox" aria-label="Select all"></th>${named('Date, Sales Order#, Reference#, Customer Name, Email, Order Status, Invoiced, Payment, Packed, Amount', heading)}<th>${icon('search')}</th></tr></thead><tbody>${each(rows, line)}</tbody></table>
  <div class="list-footer"><span>Total Count: ${rows.length}</span><span>100 per page &nbsp; <button type="button" disabled>‹</button> 1 - ${rows.length} <button type="button" disabled>›</button></span></div></div></div>`,
});
