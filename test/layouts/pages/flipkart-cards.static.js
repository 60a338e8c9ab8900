import { each } from '../../corpus/lib/page.js';
import { icon, menuIcon, named, photo } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 Inter, system-ui, sans-serif; color: #212121; background: #f5f7fa } a { color: #027cd5; text-decoration: none } .kTop { display: flex; gap: 28px; align-items: center; padding: 12px 28px; background: #fff; box-shadow: 0 1px 3px #0002 } .kTop a { color: inherit } .kMain { padding: 0 28px } .kStates, .kTools { display: flex; gap: 12px; margin-bottom: 12px } .kState { flex: 1; padding: 8px 14px; border: 1px solid #dfe3e8; border-radius: 6px; background: #fff } .kState b { display: block; font-size: 20px } input, button { padding: 7px 12px; border: 1px solid #cfd6de; border-radius: 4px; background: #fff }
  .kCard { margin-bottom: 12px; border: 1px solid #dfe3e8; border-radius: 6px; background: #fff } .kHead { display: flex; gap: 18px; align-items: center; padding: 8px 16px; background: #f9fbfd } .kChip { margin-left: auto; padding: 1px 10px; border-radius: 10px; background: #e3f1fc } .kBody { display: flex; gap: 20px; align-items: start; padding: 12px 16px } .kItems { flex: 1 } .kItem { display: flex; gap: 10px; margin-bottom: 6px } .kFact { width: 135px } .kKey { color: #878787; font-size: 12px }
</style>`;
const fact = (label, value) => `<div class="kFact"><div class="kKey">${label}</div><div>${value}</div></div>`;
const item = ({ name, quantity }) =>
  `<div class="kItem"><img alt="" width="40" height="40" src="${photo(name)}"><div><a href="#listing">${name}</a><div class="kKey">SKU ID: RH-${name.length * 53} | Qty: ${quantity}</div></div></div>`;
const card = (
  row,
) => `<div class="kCard"><div class="kHead"><input type="checkbox"><div><span class="kKey">Order ID</span> <a href="#order/${row.id}">${row.id}</a></div><div><span class="kKey">Ordered on</span> <span>${row.date}</span></div><span class="kChip">${row.status}</span></div>
  <div class="kBody"><div class="kItems">${each(row.lines, item)}</div>${fact('Buyer', row.customer)}${fact('Amount', row.total)}${fact('Payment', row.method)}${fact('Tracking ID', row.tracking || 'Not generated')}<button type="button" style="width:110px">${row.stage < 2 ? 'Print Label' : 'Invoice'}</button></div></div>`;

export default ({ rows, statuses }) => ({
  head,
  body: `<div class="kTop"><b style="font-size:17px;color:#027cd5">Seller Hub</b>${named('Home, Listings, Orders, Inventory, Payments, Growth', (name, index) => `<a href="#">${menuIcon(index)} ${name}</a>`)}<span style="margin-left:auto">${icon('bell')} Rangoli Home</span></div>
  <div class="kMain"><h2>My Orders</h2><div class="kStates">${each(statuses, (status, stage) => `<div class="kState"><b>${rows.filter((row) => row.stage === stage).length}</b>${status}</div>`)}</div>
  <div class="kTools"><input size="40" placeholder="Search by Order ID / Order Item ID"><button type="button">Filters</button><button type="button">Download Order List</button></div><div>${each(rows, card)}</div></div>`,
});
