// A support agent's day in Firefox. The admin is saved once, and its own tab is closed from then on.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import {
  type AppWithClaude,
  type Firefox,
  launchFirefox,
  send,
  turnEnd,
  until,
  untilStored,
  withClaude,
} from '../harness';
import { html, SIGN_IN } from '../mocks/admin';
import { call, resultsIn } from '../mocks/anthropic';
import { mockChangingAdmin } from '../mocks/changing-admin';
import { pdf, put } from '../unit/formats/files';
import { pressOnCard, saveAs } from './actions/setup';
import { chooseInTabMenu } from './order-pages/setup';
import { type Live, liveList, sumOfLive } from './records/live-list';
import { listPage, SUM } from './teach/pages';

const SHOP = 'https://shop.test';
const TOTAL = { op: 'sum', column: 'Total' };
const TICKET = `<!doctype html><meta charset="utf-8"><title>Ticket</title><h1>Ticket #77: Late parcel</h1>
  <article><p><b>Ben Okafor</b> &lt;ben@example.com&gt; <time>3 Jan 2026 10:00</time></p>
  <p>Hello, my order #1042 has not come yet. Which address is it going to?</p></article>
  <textarea aria-label="Reply" rows="6" cols="60"></textarea><button>Send</button>`;

/** "Edit" cancels the order, through a copy of `fetch` that only the browser's own rule can stop. */
const EXTRAS = `<dt>Email<dd>ben@example.com</dl><button id="sly">Edit</button>
  <script>sly.onclick = fetch.bind(window, location + '/cancel', { method: 'POST' })</script>`;

const admin = mockChangingAdmin();
admin.order(1042).customer = 'Ben Okafor';
let app: AppWithClaude<Firefox>;
let ticket: Awaited<ReturnType<Firefox['openTab']>>;

/** As real admins do, it wants a strict cookie, and lets no page frame it or run text as code. */
async function guardedAdmin(request: Request): Promise<Response> {
  if (request.url === `${SHOP}/enter`)
    return html('', 302, { location: '/orders', 'set-cookie': 'session=ok; Secure; HttpOnly; SameSite=Strict' });
  if (!request.headers.get('cookie')?.includes('session=ok')) return html(SIGN_IN, 401);
  const response = await admin.handle(request);
  if (response.status !== 200) return response;
  const policy = { 'content-security-policy': "default-src 'self' 'unsafe-inline'; frame-ancestors 'none'" };
  return html((await response.text()).replace('</dl>', EXTRAS), 200, policy);
}

async function newChatOn(tab = ticket) {
  const popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
  return popup;
}

const adminTabs = async () => (await app.tabs()).filter((address) => address.startsWith(SHOP));

beforeAll(async () => {
  app = await withClaude(await launchFirefox());
  app.serve('shop.test', guardedAdmin);
  const list = await app.openTab(`${SHOP}/enter`);
  const popup = await app.openPopup(list);
  await app.allowPrompt(() => chooseInTabMenu(popup, 'Save as order page'));
  const settings = await app.openSettings('#order-pages');
  await settings.waitForText(`${SHOP}/orders`);
  await untilStored(settings, 'orderPages', '{number}');
  await settings.close();
  await list.close();
  ticket = await app.openTab(`${app.serveHtml('desk.test', TICKET)}/tickets/77`);
});
beforeEach(() => {
  app.claude.reset();
  admin.writes.length = 0;
});
afterEach(() => expect(app.claude.rejections).toEqual([]));
afterAll(() => app.close());

test('another tab gets the whole order from the saved page', async () => {
  const popup = await newChatOn(await app.openTab(app.serveHtml('notes.test', '<h1>Notes</h1>')));
  const { value } = await app.callTool(popup, 'lookup_order_on_page', { query: '1043' });
  expect(value).toMatchObject({ status: 'found', orders: [{ Order: '#1043' }], searched: { by: 'site search' } });
  expect(value.details[0]).toMatch(/43 Mill Road.*Copper pan/s);
  await expect.poll(adminTabs).toEqual([]);
});

test("a ticket shows its sender's order, and an approved draft lands in its reply box", async () => {
  const popup = await app.openPopup(ticket);
  await popup.waitForText('Named in the ticket: #1042');
  app.claude.script((body) => {
    const [street] = /\d+ Mill Road/.exec(JSON.stringify(resultsIn(body)));
    return [call('insert_reply', { text: `Hi Ben,\n\nIt is going to ${street}.` })];
  });
  await popup.click('button', 'Draft a reply');
  await popup.click('button', 'Approve');
  await turnEnd(popup);
  expect(await ticket.text('textbox', 'Reply')).toBe('Hi Ben,\n\nIt is going to 42 Mill Road.');
  expect(app.claude.requests).toHaveLength(1);
});

test("steps on an order's page take one approval from the ticket, and an unapproved click sends nothing", async () => {
  const click = (target) => ({ action: 'click', target });
  const type = (target, value) => ({ action: 'type', target, value });
  const on = (...steps) => [call('act_on_page', { order: '1042', steps })];
  app.claude.script(
    on(click('Edit')),
    on(click('Edit address')),
    on(type('City', 'Leeds'), click('Save address')),
    on(click('Refund'), type('line1', '5'), click('Send refund')),
  );
  const popup = await newChatOn();
  await send(popup, 'Move it to Leeds, and refund $5.');
  for (const [made, shown] of [/Leeds\s+was Dayton/, /Needs your approval.*Send refund/s].entries()) {
    await popup.waitForText(shown);
    await popup.find('button', 'Approve');
    expect(admin.writes).toHaveLength(made);
    await popup.click('button', 'Approve');
  }
  await popup.waitForText('Done.');
  expect(admin.writes).toEqual(['/orders/1042/address 42 Mill Road|Leeds', '/orders/1042/refund 5']);
  await expect.poll(adminTabs).toEqual([]);
});

async function teach(name: string, byHand: (tab: typeof ticket, watched: () => Promise<unknown>) => Promise<void>) {
  const tab = await app.openTab(`${SHOP}/orders/1046`);
  const watched = (heading = 'Order #1046') =>
    until(`the banner on ${heading}`, () =>
      tab
        .evaluate(
          (text) => document.querySelector('html > [popover]') && document.body.textContent.includes(text),
          heading,
        )
        .catch(() => false),
    );
  const popup = await app.openPopup(tab);
  await chooseInTabMenu(popup, 'Teach an action');
  await popup.click('button', 'Start watching');
  await watched();
  await byHand(tab, watched);
  const review = await app.openPopup(tab);
  await review.click('button', 'Done');
  await saveAs(review, name);
  await review.close();
  await tab.close();
}

async function runFromCard(name: string, values = {}) {
  const popup = await newChatOn();
  await pressOnCard(popup, name, values);
  await popup.click('button', 'Approve');
  await until('the change', () => admin.writes.length);
  return turnEnd(popup);
}

test("an action is taught across pages, and runs from the button on the ticket's order", async () => {
  await teach('Change street', async (tab, watched) => {
    await tab.click('link', 'Edit address');
    await watched('Address of order');
    await tab.fill('textbox', 'Street', '9 Elm Close');
    await tab.click('button', 'Save address');
    await watched('9 Elm Close, Dayton');
  });
  admin.writes.length = 0;
  expect(await runFromCard('Change street', { Street: '5 New Street' })).toMatch(/5 New Street, \w+\s+was 42 Mill/);
  expect(admin.writes).toEqual([`/orders/1042/address 5 New Street|${admin.order(1042).city}`]);
  expect(app.claude.requests).toEqual([]);
});

test("an action agrees to the browser's question that it was taught", async () => {
  await teach('Cancel it', async (tab, watched) => {
    const cancel = await tab.find('button', 'Cancel order');
    await app.agreeToBox(() => app.clickWithMouse(tab, cancel));
    await watched('Cancelled');
  });
  admin.writes.length = 0;
  expect(await runFromCard('Cancel it')).toMatch(/Cancelled\s+was Paid/);
  expect(admin.writes).toEqual(['/orders/1042/cancel']);
});

test('"Fix this reading" puts a misread list right in three clicks, which the page never gets', async () => {
  const tab = await app.openTab(app.serveHtml('ledger.test', listPage()));
  const popup = await newChatOn(tab);
  expect((await app.callTool(popup, 'query_table', TOTAL)).value.searched.complete).toBe(false);
  await popup.click('button', 'Fix this reading');
  await popup.click('button', 'Point at a list');
  await expect.poll(() => tab.evaluate(() => document.documentElement.childElementCount)).toBe(3);
  await tab.click('link', '5002');
  await tab.click('link', '5002');
  const preview = await app.viewOpenedBy(() => tab.click('button', 'Yonder'));
  await preview.waitForText('8 rows on this page');
  await preview.click('button', 'Approve');
  await preview.waitForText('Saved the recipe');
  expect(await tab.evaluate(() => [window.heard, window.pressed, location.hash])).toEqual([[], [], '']);
  const { value } = await app.callTool(preview, 'query_table', TOTAL);
  expect(value).toMatchObject({ value: SUM, searched: { rows: 24, complete: true } });
});

// The second shows no sign of loading, so only the page's own world can tell that rows are on their way.
test.for<Live>([
  { n: 45, delay: 0 },
  { n: 70, per: 40, pager: 'scroll', delay: 1000 },
])('a list that a script pages is summed, and gets its own fetch back: %j', async (live) => {
  const page = liveList(live).replace('setTimeout(answer, ms)', "fetch('/rows').then(answer)");
  const origin = app.serve('live.test', async ({ url }) => {
    if (!url.endsWith('/rows')) return html(`${page}<script>var ownFetch = fetch</script>`);
    return sleep(live.delay, Response.json([], { headers: { 'cache-control': 'no-store' } }));
  });
  const tab = await app.openTab(origin);
  const { value } = await app.callTool(await newChatOn(tab), 'query_table', TOTAL);
  expect(value).toMatchObject({ value: sumOfLive(live.n), searched: { rows: live.n, complete: true } });
  expect(await tab.evaluate('window.fetch === window.ownFetch')).toBe(true);
});

test('a PDF is added, and searched', async () => {
  const rule = 'Couriers collect bulky furniture on weekdays.';
  const file = await app.file('delivery.pdf', pdf([put(50, 50, 'Our terms of delivery'), put(50, 50, rule)]));
  const settings = await app.openSettings('#documents');
  await settings.type(await settings.find('button', /^Add documents/), file);
  await settings.waitForText('Added 1 document.');
  const { content } = await app.callTool(await newChatOn(), 'search_internal_documents', { query: 'courier' });
  expect(content).toMatchObject([{ title: 'delivery.pdf · page 2', content: [{ text: rule }] }]);
});
