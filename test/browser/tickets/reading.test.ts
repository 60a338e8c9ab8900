import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { pageCaller } from '../records/in-page';
import { deskWith, OTHER_PAGES, QUESTION, QUEUED, QUEUES, SHOP_FIRST, TICKETS } from './pages';

let app: Chromium;
let tab: View;
let callRecords: Awaited<ReturnType<typeof pageCaller>>;
let callTicket: Awaited<ReturnType<typeof pageCaller>>;

beforeAll(async () => {
  app = await launch();
  await app.grant('https://desk.test');
  callRecords = await pageCaller(app);
  callTicket = await pageCaller(app, 'ticket');
  tab = await app.openTab('about:blank');
});
afterAll(() => app.close());

async function show(path: string, html: string) {
  const address = app.serveHtml('desk.test', html) + path;
  // Going to another fragment loads nothing.
  if (!(await tab.page.goto(address))) await tab.page.reload();
}

async function read(handler = 'read', recipes = []) {
  const [{ value, error }] = await callTicket(tab.page.url(), handler, recipes);
  expect(error).toBeUndefined();
  return value;
}

async function ordersFor(...queries: string[]) {
  const [{ value }] = await callRecords(tab.page.url(), 'glance', queries);
  return value.flatMap(({ orders }) => orders.map(({ title }) => title));
}

async function keyOf(path: string, html: string): Promise<string> {
  await show(path, html);
  return (await read()).key;
}

test.each(Object.entries(TICKETS))('%s', async (_, { path, html, ticket }) => {
  await show(path, html);
  const found = await read();
  expect(found).toMatchObject(ticket);
  expect(found.number).toBe(ticket.number);
  expect(found.key).toMatch(/^https:\/\/desk\.test\/[^@]+$/);
  expect(await read('queue')).toEqual([]);
});

test.each(Object.entries(SHOP_FIRST))('the sender, where %s', async (_, { path, html, sender }) => {
  await show(path, html);
  expect((await read()).sender).toEqual(sender);
});

test.each(Object.entries(OTHER_PAGES))('%s is no ticket and no queue', async (path, html) => {
  await show(path, html);
  expect(await read()).toBeNull();
  expect(await read('queue')).toEqual([]);
});

test('a message keeps the line breaks that the page shows', async () => {
  const [{ path, html }] = Object.values(TICKETS);
  const broken = html.replace(QUESTION, `${QUESTION}\n\n2 Elm Road\nLeeds`);
  for (const [style, gap] of [
    ['normal', ' '],
    ['pre-wrap', '\n'],
  ]) {
    await show(path, `${broken}<style>* { white-space: ${style} }</style>`);
    expect((await read()).messages[0].text).toContain([QUESTION, '2 Elm Road', 'Leeds'].join(gap));
  }
});

test('a key lasts from page to page of a ticket, and fits no other', async () => {
  const [shown, , , , mail, chat, , , replying] = Object.values(TICKETS);
  const key = await keyOf('/tickets/77', shown.html.replaceAll('/agent', ''));
  expect(await keyOf(replying.path, replying.html)).toBe(key);
  expect(await keyOf(mail.path, mail.html)).toBe(
    await keyOf(mail.path.replace('inbox', 'search/maya'), mail.html.replace(' is it?', '…')),
  );
  const others = [
    await keyOf('/other-brand/tickets/77', shown.html),
    // The address stays while the helpdesk moves on.
    await keyOf('/tickets/77', shown.html.replaceAll('/agent', '').replace('Ticket #77', 'Ticket #78')),
    // The sender chose this subject.
    await keyOf('/tickets/90', chat.html.replace('Late parcel', 'Ticket #77')),
    await keyOf(chat.path, chat.html),
    await keyOf(chat.path, chat.html.replace(QUESTION, 'Can I still change the colour of my teapot?')),
    await keyOf('/app/conversations/32', chat.html),
    await keyOf(mail.path, mail.html),
    await keyOf(mail.path, mail.html.replace('maya@', 'sam@')),
  ];
  expect(new Set([key, ...others]).size).toBe(others.length + 1);
});

test.each(Object.entries(QUEUES))('a queue of %s gives its tickets', async (_, html) => {
  await show('/views/open', html);
  expect(await read()).toBeNull();
  expect(await read('queue')).toEqual(QUEUED);
  expect(await ordersFor('Maya Patel', '77', '10588', '#1042')).toEqual([]);
});

test('a ticket is no order, whatever its subject, but an order in a panel beside it is one', async () => {
  const panel = '<aside><h3>Order #977</h3><p>Status: Shipped</p><p>Total: $24.00</p></aside>';
  const html = deskWith(`<p>Status: Open</p><p>Paid: $19.00</p><textarea></textarea>${panel}`);
  for (const subject of ['Order #1042', '#4821']) {
    await show('/tickets/4821', html.replace('Ticket #77: Late parcel', subject));
    expect(await ordersFor('1042', '4821', 'maya@example.com', '977')).toEqual(['#977']);
  }
});
