// The demo's inbox, with its order list saved.
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { ORDERS, WAITING_ORDER } from '../../../demo/orders';
import { demoShop } from '../../../demo/shop';
import { TICKETS } from '../../../demo/tickets';
import { type AppWithClaude, ask, launchWithClaude, switchMaskingOn, turnEnd, type View } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { chooseInTabMenu, saveOrderPage } from '../order-pages/setup';

const POLICY = 'A birthday present that has not shipped in time is sent by express.';
const [maya, nameless, german, stranger] = TICKETS;

let app: AppWithClaude;
let shop: string;
let tab: View;

const box = () => tab.evaluate(() => document.querySelector('textarea').value);
const sent = () => JSON.stringify(app.claude.requests.at(-1).messages);

async function open(path: string | number) {
  await tab.page.goto(shop + (typeof path === 'number' ? `/tickets/${path}` : path));
  await tab.page.bringToFront();
  return app.openPopup(tab);
}

beforeAll(async () => {
  app = await launchWithClaude({ headful: true });
  shop = app.serve('shop.test', demoShop());
  tab = await app.openTab(shop);
  const settings = await app.openSettings('#documents');
  await settings.upload('Add documents', await app.file('policy.md', `# Gifts\n${POLICY}`));
  await settings.waitForText('Added 1 document.');
  await settings.close();
});
beforeEach(() => app.claude.reset());
afterEach(() => expect(app.claude.rejections).toEqual([]));
afterAll(() => app.close());

test('a ticket says how to save a site, then shows its orders unasked and says how each was found', async () => {
  let popup = await open(maya.number);
  await popup.waitForText('choose “Save as order page”');
  expect(await popup.text('region', 'Ticket')).toMatch(/#4821: Has my order shipped\?\s+Maya Thompson/);
  await (await saveOrderPage(app, `${shop}/orders`)).close();

  popup = await open(maya.number);
  await popup.waitForText('Named in the ticket: ORD-12345.');
  expect(await popup.text('log')).toContain(WAITING_ORDER.tracking);
  await popup.screenshot('ticket-orders');
  expect(await popup.axe()).toEqual([]);
  popup = await open(nameless.number);
  // The demo's list shows no emails, but each order's page does.
  await popup.waitForText(`Found by name, with the sender’s email: ${ORDERS[6].id}`);
  expect(await popup.text()).not.toContain('not the buyer');
  expect(app.claude.requests).toEqual([]);
});

test('the shortcut and Approve make a draft in one request, steered by the notes in the box', async () => {
  await (await open(maya.number)).close();
  await tab.page.type('textarea', 'offer free filters');
  app.claude.script((body) => {
    const { orders } = resultsIn(body).find(({ value }) => value.orders).value;
    return [call('insert_reply', { text: `It is on its way: ${orders[0].fields.Tracking}` })];
  });
  const popup = await app.viewOpenedBy(() => app.display.press('alt+shift+d'));
  await popup.find('button', 'Approve');
  await popup.screenshot('ticket-draft');
  await popup.click('button', 'Approve');
  await turnEnd(popup);
  expect(await box()).toContain(`It is on its way: ${WAITING_ORDER.tracking}`);
  expect(app.claude.requests).toHaveLength(1);
  const [{ messages }] = app.claude.requests;
  for (const words of ['for my dad', 'offer free filters', WAITING_ORDER.address, POLICY]) {
    expect(JSON.stringify(messages.at(-1))).toContain(words);
    expect(JSON.stringify(messages.slice(0, -1))).not.toContain(words);
  }
  await popup.close();
});

test("the model is told of a stranger, and gets nothing of the buyer's", async () => {
  const popup = await open(stranger.number);
  await popup.waitForText('The sender is not the buyer of order ORD-67890.');
  await popup.screenshot('ticket-stranger');
  await ask(popup, 'Draft a reply');
  expect(sent()).toContain('not the buyer');
  for (const secret of [ORDERS[1].address, ORDERS[1].email, 'Maya']) expect(sent()).not.toContain(secret);
});

test("a ticket's chat and draft come back with it, and its answers stay out of other tickets", async () => {
  let popup = await open(german.number);
  app.claude.script('Guten Tag.');
  await ask(popup, 'What do they want?');
  await popup.fill('textbox', 'Message', 'Half a thought');
  popup = await open(nameless.number);
  await popup.waitForText('Found by name');
  expect(await popup.text('textbox', 'Message')).toBe('');

  await popup.click('button', 'History');
  await popup.click('button', /^#4823: Wo bleibt/);
  await popup.click('button', 'Insert');
  await popup.waitForText('This answer is for the ticket “#4823');
  await popup.screenshot('ticket-away');
  expect(await box()).toBe('');
  app.claude.script([call('read_page')], 'It has moved on.');
  await popup.click('button', 'Regenerate');
  await popup.waitForText('It has moved on.');
  expect(resultsIn(app.claude.requests.at(-1))).toMatchObject([{ is_error: true }]);
  expect(sent()).not.toContain(nameless.email);

  popup = await open(german.number);
  await popup.waitForText('It has moved on.');
  expect(await popup.text('textbox', 'Message')).toBe('Half a thought');
});

test('away from tickets, Regenerate keeps to its page, and an attached tab that moves on comes off', async () => {
  await ask(await open('/orders/ORD-12345'), 'Who bought this?');
  const popup = await open('/orders/ORD-67890');
  app.claude.script([call('read_page')], 'Gone.');
  await popup.click('button', 'Regenerate');
  await popup.waitForText('Gone.');
  expect(sent()).not.toContain('ORD-67890');

  const other = await app.openTab(`${shop}/orders/ORD-12345`);
  const chat = await open('/orders');
  await chooseInTabMenu(chat, 'Attach other tabs');
  await chat.click('button', /^Attach Order ORD-12345/);
  await chat.find('button', /^Remove Order ORD-12345/);
  await chat.close();
  await other.page.goto(`${shop}/orders/ORD-67890`);
  await (await open('/orders')).waitForText('no longer attached: it has moved on to another page');
  await other.close();
});

test("a macro fills in the order's fields with no request, but not for a stranger", async () => {
  const settings = await app.openSettings('#prompts');
  await settings.fill('textbox', 'Name', 'Shipped');
  await settings.fill(
    'textbox',
    'Text',
    'Hi {customer.first name}, {order.number} is {order.Status}: {order.tracking}',
  );
  await settings.click('switch', 'Macro');
  await settings.screenshot('settings-macro');
  await settings.click('button', 'Save prompt');
  await settings.waitForText('Saved "Shipped"');
  await settings.close();
  for (const [{ number }, outcome, text] of [
    [maya, 'Inserted "Shipped"', `Hi Maya, ORD-12345 is Shipped: ${WAITING_ORDER.tracking}`],
    [stranger, 'so the macro was not inserted', ''],
  ] as const) {
    const popup = await open(number);
    await popup.fill('textbox', 'Message', '/Shipped');
    await popup.click('option', /^Shipped/);
    await popup.waitForText(outcome);
    expect(await box()).toBe(text);
  }
  expect(app.claude.requests).toEqual([]);
});

test('triage gives each ticket a masked request of its own, a row, and a draft that waits in its chat', async () => {
  await switchMaskingOn(app);
  app.claude.fallback = (body) => {
    const { number, sender } = resultsIn(body)[0].value;
    return `Intent: Tracking\nNext step: Send it\n\nDear ${sender.name}, about ${number}.`;
  };
  const popup = await open('/tickets');
  await popup.click('button', 'New chat');
  await popup.click('button', /^Triage these/);
  await popup.waitForText('Nothing was sent or changed.');
  const table = await turnEnd(popup);
  expect(table).toMatch(/#4821: Has my order shipped\?\s+Tracking\s+ORD-12345\s+Shipped\s+Send it/);
  expect(table).toMatch(/ORD-67890\s+The sender is not the buyer/);
  await popup.screenshot('ticket-triage');
  expect(await popup.axe()).toEqual([]);
  expect(tab.page.url()).toBe(`${shop}/tickets`);
  const requests = app.claude.requests.map(({ messages }) => JSON.stringify(messages));
  expect(requests.map((request) => TICKETS.filter(({ subject }) => request.includes(subject)).length)).toEqual([
    1, 1, 1, 1,
  ]);
  for (const { name, email } of TICKETS) expect(requests.join()).not.toMatch(new RegExp(`${name}|${email}`));

  const opened = app.browser.waitForTarget((target) => target.url().endsWith('/tickets/4823'));
  const there = await app.viewOpenedBy(() => popup.click('link', /^#4823/));
  await there.waitForText(`Dear ${german.name}, about 4823.`);
  await there.click('button', 'Insert');
  await there.waitForText('Inserted.');
  const page = await (await opened).page();
  expect(await page.$eval('textarea', ({ value }) => value)).toBe(`Dear ${german.name}, about 4823.`);
});
