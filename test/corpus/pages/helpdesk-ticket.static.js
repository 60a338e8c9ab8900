import { each } from '../lib/page.js';
import { bootstrap } from './server-table.js';
import { shell } from './shell.js';

const pairs = (record) =>
  `<dl class="row mb-0">${each(Object.entries(record), ([term, value]) => `<dt class="col-3 fw-normal text-secondary">${term}</dt><dd class="col-9 mb-1">${value}</dd>`)}</dl>`;
const orderPanel = (order) =>
  `<div class="list-group-item">${pairs(order)}<a href="#refund">Refund</a> · <a href="#duplicate">Duplicate</a></div>`;
const message = ([author, time, text]) =>
  `<article class="card mb-2"><div class="card-body"><strong>${author}</strong> <time class="text-secondary">${time}</time><p class="mb-0 mt-1">${text}</p></div></article>`;

export default ({ ticket, requester, orders, cached }) => ({
  head: bootstrap,
  body: shell({
    brand: 'Deskline',
    heading: `Ticket ${ticket}: Where is my parcel? <span class="badge text-bg-danger fs-6">Open</span>`,
    nav: ['Home', 'Inbox', 'Unassigned', 'Snoozed', 'Contacts', 'Macros', 'Reports'],
    actions: ['Merge', 'Solve ticket'],
    content: `
      <div class="row">
        <section class="col-7" aria-label="Conversation">
          ${each(
            [
              [
                requester.name,
                'Monday 08:12',
                `Hello, I ordered a kettle and two mugs on the 6th (order ${orders[1].Order}) and the carrier's page has not changed in four days. It is a birthday present, so I need it by Friday. Could you check where it is?`,
              ],
              [
                'Support team',
                'Monday 10:40',
                'Thanks for writing in, and sorry for the wait. I have asked the carrier to trace the parcel and will write again as soon as they answer, which usually takes one working day.',
              ],
              [
                requester.name,
                'Today 07:55',
                `Any news? Last time (${orders[2].Order}) the box arrived crushed and I had to send it back, so I am a little worried. Please also keep it separate from the large order I placed for our office.`,
              ],
            ],
            message,
          )}
          <textarea class="form-control mb-2" rows="4" aria-label="Reply" placeholder="Write a reply"></textarea>
          <button class="btn btn-sm btn-outline-secondary">Apply macro</button> <button class="btn btn-sm btn-primary">Send</button>
        </section>
        <aside class="col-5">
          <h2 class="h6">Requester</h2>
          <div class="card card-body mb-3">${pairs({ Name: requester.name, Email: requester.email, Phone: requester.phone })}</div>
          <h2 class="h6">Recent orders</h2>
          <div class="list-group" style="display:none">${orderPanel(cached)}</div>
          <div class="list-group">${each(orders, orderPanel)}</div>
        </aside>
      </div>`,
  }),
});
