import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude, send, turnEnd, until, type View } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { mockChangingAdmin } from '../../mocks/changing-admin';
import { saveOrderPage } from '../order-pages/setup';
import { meddlerFor, pressOnCard, saveAs, setCap, teach, typeIn, untilWatched } from './setup';

const admin = mockChangingAdmin();
const meddler = meddlerFor(admin.handle);
let app: AppWithClaude;
let origin: string;
let shop: View;
let ticket: View;
let popup: View;

beforeAll(async () => {
  app = await launchWithClaude();
  origin = app.serve('shop.test', meddler.handle);
  shop = await saveOrderPage(app, `${origin}/orders`);
  ticket = await app.openTab(app.serveHtml('desk.test', '<h1>Wrong address</h1>'));
});
afterAll(() => app.close());
beforeEach(() => {
  Object.assign(meddler, { alter: undefined, onStep: undefined });
  admin.writes.length = 0;
  app.claude.reset();
});

async function newChat(): Promise<void> {
  if (!popup || popup.page.isClosed()) popup = await app.openPopup(ticket);
  await popup.click('button', 'New chat');
}

/** Has the model call a tool, does `meanwhile` while the card waits, approves, and gives the result. */
async function approve(tool: string, input: object, meanwhile?: () => unknown) {
  await newChat();
  app.claude.script([call(tool, input)], 'Done.');
  await send(popup, 'Go ahead.');
  await popup.find('button', 'Approve');
  await meanwhile?.();
  await popup.click('button', 'Approve');
  await turnEnd(popup);
  return resultsIn(app.claude.requests.at(-1))[0];
}

const exported = (): Promise<string> =>
  app.inExtension(async () => {
    const reply = await chrome.runtime.sendMessage({ group: 'settings', command: 'exportFile' });
    return JSON.stringify(JSON.parse(reply.value).settings.actions);
  });

test('an action is taught by hand across pages, and keeps nothing of its order', async () => {
  await shop.page.goto(`${origin}/orders/1041`);
  const review = await teach(app, shop, async () => {
    await Promise.all([shop.page.waitForNavigation(), shop.page.click('a')]);
    await untilWatched(shop);
    await typeIn(shop, '[name=street]', '9 Elm Close');
    await typeIn(shop, '[name=password]', 'hunter2');
    await typeIn(shop, '[name=city]', 'Akron');
    await Promise.all([shop.page.waitForNavigation(), shop.page.keyboard.press('Enter')]);
  });
  expect(await review.text()).toContain('A password, card or file field was left out');
  await review.screenshot('action-review');
  expect(await review.axe()).toEqual([]);
  await saveAs(review, 'Change address');
  await review.close();

  const stored = await exported();
  expect(JSON.parse(stored)[0].steps.map(({ action, control, ask }) => [action, control.name, ask])).toEqual([
    ['click', 'Edit address', undefined],
    ['type', 'Street', 'Street'],
    ['type', 'City', 'City'],
    ['click', 'Save address', undefined],
  ]);
  expect(stored).not.toMatch(/1041|Elm|Akron|hunter2|Ana|password/);
  expect(await shop.evaluate(() => [sessionStorage.length, String(confirm).includes('native')])).toEqual([0, true]);
});

test('from a ticket it takes one request and one approval, and reports what changed', async () => {
  const { value } = await approve('action__change_address', { order: '1042', street: '5 "New" <b>St' }, async () => {
    expect(await popup.text('log')).toMatch(/#1042[\s\S]*Ben Novak[\s\S]*Paid[\s\S]*5 "New" <b>St\s+was 42 Mill Road/);
    expect([app.claude.requests.length, admin.writes]).toEqual([1, []]);
    await popup.screenshot('action-approval');
  });
  expect(admin.writes).toEqual(['/orders/1042/address 5 "New" <b>St|Dayton']);
  expect(value).toMatchObject({
    status: 'succeeded',
    changed: [{ label: 'Shipping address', was: '42 Mill Road, Dayton', value: '5 "New" <b>St, Dayton' }],
  });
  expect(await ticket.evaluate(() => document.hidden)).toBe(false);
  await popup.screenshot('action-result');
});

test('the button on a card asks the model nothing, and a refusal by the site is no success', async () => {
  await newChat();
  app.claude.script('It is paid.');
  await ask(popup, 'Order #1043');
  await pressOnCard(popup, 'Change address', { City: 'Atlantis' });
  await popup.click('button', 'Approve');
  await popup.waitForText('no change seen');
  expect(await turnEnd(popup)).toContain('We do not ship there.');
  expect([app.claude.requests.length, admin.writes.length]).toEqual([1, 1]);
  await popup.click('button', 'Change address');
  await popup.screenshot('action-form');
  expect(await popup.axe()).toEqual([]);
});

test('it stops at an order that has changed, and at a form of another order', async () => {
  const input = { order: '1044', street: '1 Oak Way' };
  const changed = await approve('action__change_address', input, () => {
    admin.order(1044).customer = 'Dan Roe';
  });
  expect(changed).toMatchObject({ is_error: true, content: expect.stringContaining('has changed since') });
  const misled = await approve('action__change_address', input, () => {
    meddler.alter = (page) => page.replace('/1044/address', '/1045/address');
  });
  expect(misled).toMatchObject({ is_error: true, content: expect.stringContaining('Nothing was submitted') });
  expect(admin.writes).toEqual([]);
});

test.each([2, 3])('a worker that is killed at step %i sends the change once', async (step) => {
  let killed: Promise<void>;
  const { content } = await approve('action__change_address', { order: `105${step}`, street: '2 Ash Lane' }, () => {
    killed = meddler.killAt(app, step);
  });
  await killed;
  expect(admin.writes).toEqual([`/orders/105${step}/address 2 Ash Lane|Dayton`]);
  expect(content).toContain('2 Ash Lane, Dayton');
});

test('the browser’s own question is agreed to only as it was taught', async () => {
  await popup.close();
  await shop.page.goto(`${origin}/orders/1046`);
  shop.page.once('dialog', (dialog) => dialog.accept());
  const review = await teach(app, shop, async () => {
    await Promise.all([shop.page.waitForNavigation(), shop.page.click('form button')]);
  });
  await saveAs(review, 'Cancel');
  await review.close();
  expect(await exported()).toContain('"confirm":"Cancel order {order} of *?"');

  const other = await approve('action__cancel', { order: '1047' }, () => {
    meddler.alter = (page) => page.replace("confirm('Cancel", "confirm('Delete");
  });
  expect(other.content).toContain('a question that was not taught');
  meddler.alter = undefined;
  expect((await approve('action__cancel', { order: '1047' })).value.status).toBe('succeeded');
  expect(admin.writes).toEqual(['/orders/1046/cancel', '/orders/1047/cancel']);
});

test('steps that Claude took are saved as an action, whose line varies and whose amount obeys the cap', async () => {
  const steps = [
    { action: 'type', target: 'line1', value: '5' },
    { action: 'click', target: 'Send refund' },
  ];
  await approve('act_on_page', { order: '1048', steps: [{ action: 'click', target: 'Refund' }, ...steps] });
  await popup.click('button', 'Save as action');
  await saveAs(popup, 'Refund a line');

  const refund = (amount: string) => ({ order: '1049', line: 'Linen apron', amount });
  const refusal = async (amount: string) =>
    (await app.callTool(popup, 'action__refund_a_line', refund(amount))).content;
  await setCap(app, 30);
  const padded = await approve('action__refund_a_line', { ...refund('20'), order: '1052' }, () => {
    meddler.alter = (page) => page.replace('</h2>', '</h2><label>Refund shipping <input value="40.00"></label>');
  });
  expect(padded.content).toContain('would also send “Refund shipping”');
  meddler.alter = undefined;
  await approve('action__refund_a_line', refund('20'), () => popup.waitForText('20.00 USD'));
  expect(admin.order(1049).lines.map(({ item, refunded }) => [item, refunded])).toEqual([
    ['Copper pan', 0],
    ['Linen apron', 20],
  ]);
  expect(await refusal('15')).toContain('The cap is 30.00 USD');
  expect(admin.writes).toHaveLength(2);
});

test('Settings lists the actions, and removing one takes its tool away', async () => {
  const settings = await app.openSettings('#taught-actions');
  await settings.click('button', 'Remove Cancel');
  await settings.click('button', 'Remove for good: Cancel');
  await settings.waitForText('Removed "Cancel"');
  await settings.page.click('summary');
  expect(await settings.text()).toContain('Set “Street” to [Street]');
  await settings.screenshot('action-settings');
  expect(await settings.axe()).toEqual([]);
  await settings.close();
  await newChat();
  app.claude.script('Hello.');
  await ask(popup, 'Hello');
  const names = app.claude.requests[0].tools.map(({ name }) => name).filter((name) => name.startsWith('action__'));
  expect(names).toEqual(['action__change_address', 'action__refund_a_line']);
  await until('the hidden tabs to close', async () => !app.browser.targets().some((it) => /\/104[79]/.test(it.url())));
});
