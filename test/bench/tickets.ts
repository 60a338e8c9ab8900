// From a ticket to its reply, on the demo. Usage: tsx test/bench/tickets.ts [day | opening | triage]...
import { ORDERS } from '../../demo/orders';
import { demoShop } from '../../demo/shop';
import { saveOrderPage } from '../browser/order-pages/setup';
import { launchWithClaude } from '../harness';
import { median, print, repeat, whole } from './report';
import { answer, compareTriage, type Helpdesk } from './ticket-flow';

const OPENINGS = 9;

/** Of one item each, so that the tickets differ in nothing but their place in the day. */
const orders = ORDERS.filter(({ tracking, items }) => tracking && items.length === 1);

async function withDesk(count: number, headful: boolean, use: (desk: Helpdesk) => Promise<void>): Promise<void> {
  const tickets = orders.slice(0, count).map(({ id, customer, email }, index) => ({
    number: 5001 + index,
    subject: `Where is order ${id}?`,
    name: customer,
    email,
    topic: 'Shipping',
    text: `Hello,\n\nOrder ${id} has not come yet. Could you send me its tracking number?`,
  }));
  const app = await launchWithClaude({ headful });
  try {
    const origin = app.serve('shop.test', demoShop(tickets));
    await use({
      app,
      tab: await saveOrderPage(app, `${origin}/orders`),
      queue: `${origin}/tickets`,
      tickets: tickets.map(({ number }, index) => ({
        url: `${origin}/tickets/${number}`,
        kind: 'number',
        tracking: orders[index].tracking,
        street: orders[index].address,
      })),
      reply: `document.querySelector('textarea').value`,
    });
  } finally {
    await app.close();
  }
}

const day = () =>
  withDesk(30, true, async (desk) => {
    const results = [];
    for (const ticket of desk.tickets) results.push(await answer(desk, ticket));
    print(
      [`${results.length} tickets, each with the shortcut and Approve`, ''],
      [
        ['Replies with the right tracking number', results.filter(({ isRight }) => isRight).length],
        ['Most requests for one', Math.max(...results.map(({ requests }) => requests))],
        ['Characters in the first request, and the last', `${whole(results[0].size)}, ${whole(results.at(-1).size)}`],
      ],
    );
  });

const opening = () =>
  withDesk(OPENINGS, false, async ({ app, tab, tickets }) => {
    const rows = [];
    for (const isCold of [false, true]) {
      const urls = tickets.map(({ url }) => url);
      const times = await repeat(OPENINGS, async () => {
        await tab.page.goto(urls.pop());
        if (isCold) await app.idleWorker();
        const popup = await app.openPopup(tab);
        await popup.page.waitForSelector('.order');
        const marks = await popup.evaluate(() =>
          ['ready', 'ticket'].map((name) => performance.getEntriesByName(name)[0].startTime),
        );
        await popup.close();
        return marks;
      });
      rows.push([
        isCold ? 'Worker stopped' : 'Worker running',
        ...[0, 1].map((at) => whole(median(times.map((marks) => marks[at])))),
      ]);
    }
    print(['ms from opening the popup, median', 'Ready for typing', 'Ticket shown'], rows);
  });

const triage = () => withDesk(20, true, compareTriage);

const parts = { day, opening, triage };
const asked = process.argv.slice(2).filter((name) => name in parts);
for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
