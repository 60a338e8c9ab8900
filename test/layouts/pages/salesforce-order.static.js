import { each } from '../../corpus/lib/page.js';
import { icon, named } from '../lib/parts.js';

const head = `<style>
  body { margin: 0; font: 13px/1.5 system-ui, sans-serif; color: #181818; background: #b0c4df } a { color: #0b5cab; text-decoration: none } p, h1, h2, dd, dl { margin: 0 } ul { margin: 0; padding: 0; list-style: none }
  button { padding: 5px 14px; border: 1px solid #c9c9c9; border-radius: 4px; background: #fff; color: #0176d3 } .slds-grid { display: flex; gap: 12px } .slds-col { flex: 1 } .slds-size_8-of-12 { flex: 2 }
  .slds-global-header, .slds-context-bar { align-items: center; gap: 26px; padding: 8px 16px; background: #fff } .slds-context-bar { border-bottom: 3px solid #0176d3 } .slds-global-header input { width: 380px; margin: auto; padding: 5px }
  .slds-card, records-highlights2 { display: block; margin-bottom: 10px; padding: 10px 14px; border-radius: 4px; background: #fff } records-highlights2 { background: #f3f3f3 } .oneContent { padding: 10px } h1 { font-size: 18px } h2 { font-size: 14px }
  .slds-text-title, .slds-form-element__label { font-size: 12px; color: #444 } .slds-form { display: grid; grid-template-columns: 1fr 1fr; gap: 4px 24px } records-record-layout-item { display: block; border-bottom: 1px solid #ddd }
  .slds-form-element__control { display: flex; justify-content: space-between; min-height: 20px } .slds-form-element__control button { padding: 0; border: 0; color: #aaa }
  .slds-assistive-text { position: absolute; width: 1px; height: 1px; margin: -1px; overflow: hidden; clip: rect(0 0 0 0); white-space: nowrap }
  .slds-path__nav a { flex: 1; padding: 5px; border-radius: 14px; background: #eee; text-align: center } .slds-path__nav [aria-selected=true] { background: #014486; color: #fff }
  .slds-tabs_default__nav { gap: 24px; margin-bottom: 8px; font-size: 15px; border-bottom: 1px solid #ddd } .slds-timeline li { margin: 10px 0; padding-left: 10px; border-left: 3px solid #4bc076 }
  table { width: 100%; border-collapse: collapse } th, td { padding: 4px 8px; border-top: 1px solid #e5e5e5; text-align: left } thead { background: #f3f3f3 } tbody th { font-weight: 400 }
</style>`;
const text = (value) => `<lightning-formatted-text>${value}</lightning-formatted-text>`;
const lookup = (value) => `<force-lookup><a href="#record"><span>${value}</span></a></force-lookup>`;
const highlight = ([label, value]) =>
  `<records-highlights-details-item role="listitem" class="slds-col"><div><p class="slds-text-title" title="${label}">${label}</p><p class="fieldComponent"><slot>${value}</slot></p></div></records-highlights-details-item>`;
const field = ([label, value]) => `
  <records-record-layout-item field-label="${label}"><div class="slds-form-element" role="listitem">
    <div class="slds-form-element__label"><span>${label}</span></div>
    <div class="slds-form-element__control"><span class="slds-form-element__static"><slot>${value}</slot></span><button type="button" title="Edit ${label}">${icon('edit', 13)}<span class="slds-assistive-text">Edit ${label}</span></button></div>
  </div></records-record-layout-item>`;
const tabs = (names) =>
  `<ul class="slds-grid slds-tabs_default__nav" role="tablist">${named(names, (name, index) => `<li role="presentation"><a role="tab" href="#" aria-selected="${!index}">${name}</a></li>`)}</ul>`;
const activity = (subject, when, body) =>
  `<li><div class="slds-grid"><a class="slds-col" href="#task">${subject}</a><span>${when}</span></div><p>${body}</p></li>`;

export default (order) => ({
  head,
  body: `
    <header><div class="slds-grid slds-global-header">${icon('home', 24)}<input type="search" placeholder="Search...">${icon('bell', 20)}${icon('user', 20)}</div>
    <one-appnav><nav class="slds-grid slds-context-bar"><b>Service Console</b>${named('Home, Cases, Accounts, Contacts, Orders, Reports, Dashboards', (name) => `<a href="#">${name}</a>`)}</nav></one-appnav></header>
    <div class="oneContent" role="main"><one-record-home-flexipage2>
      <records-highlights2>
        <div class="slds-grid">${icon('box', 34)}<h1 class="slds-col"><div class="slds-text-title">Order</div>${text(order.id)}</h1><div>${named('Edit, Clone, Reduce Order', (name) => `<button type="button">${name}</button>`)}</div></div>
        <div class="slds-grid" role="list">${each(Object.entries({ 'Account Name': lookup('Bayou Design Studio'), 'Contract Number': lookup('00000312'), 'Order Start Date': text('11/9/2026'), Status: text(order.status), 'Order Amount': text(order.total) }), highlight)}</div>
      </records-highlights2>
      <article class="slds-card"><div class="slds-grid slds-path__nav" role="listbox" aria-label="Path">${named('Draft, In Approval, Activated, Closed', (name) => `<a role="option" href="#" aria-selected="${name === order.status}">${name}</a>`)}</div></article>
      <div class="slds-grid">
        <div class="slds-size_8-of-12">
          <flexipage-tabset2 class="slds-card">${tabs('Details, Related')}<div class="slds-form" role="list">${each(
            Object.entries({
              'Order Owner': lookup('Marcus Oyelaran'),
              'Order Number': text(order.id),
              'Ship To Contact': lookup(order.customer),
              'Contact Email': `<a href="mailto:${order.email}">${order.email}</a>`,
              'PO Number': text('BDS-7731'),
              'Order End Date': '',
              Carrier: text('UPS Ground'),
              'Tracking Number': text(order.tracking),
              'Shipping Address': '<a href="#map"><div>2210 Magazine Street</div><div>New Orleans, LA 70130</div></a>',
              'Created By': `${lookup('Marcus Oyelaran')}, ${text('11/9/2026, 10:14 AM')}`,
            }),
            field,
          )}</div></flexipage-tabset2>
          <article class="slds-card"><h2><a href="#products">Order Products (${order.lines.length})</a></h2>
            <table role="grid"><thead><tr>${named('Product, Product Code, Quantity, Unit Price, Total Price', (name) => `<th scope="col"><span title="${name}">${name}</span></th>`)}</tr></thead>
            <tbody>${each(order.lines, ([name, ...rest]) => `<tr><th scope="row">${lookup(name)}</th>${each(rest, (value) => `<td role="gridcell">${text(value)}</td>`)}</tr>`)}</tbody></table>
          </article>
        </div>
        <div class="slds-col"><flexipage-tabset2 class="slds-card">${tabs('Activity, Chatter')}<h2>November • 2026</h2><ul class="slds-timeline">
          ${activity('Call: delivery window', 'Nov 13', `Wants the same desktop finish as on order ${order.mentioned}. Confirmed with the warehouse.`)}
          ${activity('Email: order confirmation', 'Nov 9', 'Marcus Oyelaran sent an email')}
        </ul></flexipage-tabset2></div>
      </div>
    </one-record-home-flexipage2></div>`,
});
