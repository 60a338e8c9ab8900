import type { ElementHandle, Frame } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type AppWithClaude, launchWithClaude, type View } from '../../harness';
import { call, resultsIn, thinking } from '../../mocks/anthropic';
import { chooseInTabMenu } from '../order-pages/setup';
import { listPage, NAMES, orderPage, SUM } from './pages';

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());
beforeEach(() => app.claude.reset());

const ROW = 'tbody tr:nth-child(2) td:nth-child(3)';
const NUMBER = 'tbody tr:nth-child(2) a';
const RECIPE = { kind: 'list', rows: 'tr.line', idColumn: 'Beleg', next: 'button.on', previous: 'button.off' };

const openList = async (host: string) => app.openTab(`${app.serveHtml(host, { '/list': listPage() })}/list`, 'td');

async function begin(tab: View, way: string): Promise<View> {
  const popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
  await chooseInTabMenu(popup, 'Fix this reading');
  await popup.click('button', way);
  if (way.startsWith('Point')) await expect.poll(() => popup.page.isClosed()).toBe(true);
  return popup;
}

/** With the real mouse, in the list's own root. */
async function point(frame: Frame, ...selectors: string[]): Promise<void> {
  for (const selector of selectors) {
    const element = await frame.evaluateHandle((wanted) => (window.root ?? document).querySelector(wanted), selector);
    await (element as ElementHandle).click();
  }
}

async function approve(popup: View): Promise<void> {
  await popup.click('button', 'Approve');
  await popup.waitForText('Saved the recipe');
}

async function expectRight(popup: View): Promise<void> {
  const sum = await app.callTool(popup, 'query_table', { op: 'sum', column: 'Total' });
  expect(sum.value).toMatchObject({ value: SUM, searched: { rows: 24, complete: true } });
  expect(sum.value.doubts).toBeUndefined();
  const { value } = await app.callTool(popup, 'lookup_order_on_page', { query: '5022' });
  expect(value).toMatchObject({ status: 'found', orders: [{ Beleg: '5022', Total: '$31.00' }] });
}

const exportSettings = async (): Promise<string> =>
  (await app.inExtension(() => chrome.runtime.sendMessage({ group: 'settings', command: 'exportFile' }))).value;

async function importRecipes(recipes: object[]): Promise<View> {
  const settings = await app.openTab(app.extensionUrl('src/ui/settings/settings.html#company'));
  const file = JSON.stringify({ format: 'tabclerk-settings', version: 1, settings: { recipes } });
  await settings.upload('Import settings', await app.file('settings.json', file));
  return settings;
}

test('a misread list is right after three clicks, which the page never gets, and says when its recipe is stale', async () => {
  const tab = await openList('ledger.test');
  const first = await app.openPopup(tab);
  const misread = await app.callTool(first, 'query_table', { op: 'sum', column: 'Total' });
  expect(misread.value.searched.complete).toBe(false);
  await first.screenshot('fix-button');
  await first.click('button', 'Fix this reading');
  await first.find('button', 'Ask Claude');
  await first.screenshot('fix-ways');
  expect(await first.axe()).toEqual([]);
  await tab.evaluate(() =>
    addEventListener(
      'click',
      ({ target, isTrusted }) => isTrusted && root.contains(target) && heard.push('early'),
      true,
    ),
  );
  await first.click('button', 'Point at a list');
  await tab.find('button', 'Cancel');

  const page = tab.page.mainFrame();
  // A click that a script makes is no step.
  await tab.evaluate(() => {
    for (const type of ['pointerdown', 'pointerup'])
      document.querySelector('h1').dispatchEvent(new PointerEvent(type, { bubbles: true }));
  });
  await point(page, ROW, NUMBER, '.void');
  await tab.find('StaticText', /inside a row/);
  await tab.page.hover('.on');
  await tab.screenshot('fix-pointer');
  const popup = await app.viewOpenedBy(() => point(page, '.on'));
  await popup.waitForText('8 rows on this page');
  expect(await popup.text('region')).toMatch(/5001\s+Jo Park.*Number column\s+Beleg.*Would press\s+“Yonder”/s);
  await popup.screenshot('fix-preview');
  expect(await popup.axe()).toEqual([]);
  expect(await tab.evaluate(() => [heard, pressed])).toEqual([[], []]);
  await approve(popup);
  await expectRight(popup);
  expect(await tab.evaluate(() => pressed)).not.toContain('Void');

  await tab.evaluate(() => {
    root.innerHTML = `<ul>${[1, 2, 3, 4].map((n) => `<li><b>#600${n}</b> <i>Jo Park</i> <i>$5.00</i></li>`).join('')}</ul>`;
  });
  const stale = await app.callTool(popup, 'lookup_order_on_page', { query: '5022' });
  expect(stale.value.doubts.join()).toMatch(/recipe|taught/);
  await popup.waitForText('This reading may be partial or wrong');

  const settings = await app.openTab(app.extensionUrl('src/ui/settings/settings.html#order-pages'));
  await settings.waitForText('https://ledger.test/list');
  await (await settings.page.$('summary')).click();
  await settings.screenshot('fix-settings');
  expect(await settings.axe()).toEqual([]);
  await settings.click('button', 'Remove List on ledger.test');
  await settings.click('button', /^Remove for good/);
  await settings.waitForText('No page has needed one.');
});

test('pointing works in a closed shadow root in a frame, and outlasts the worker', async () => {
  const inner = listPage("document.querySelector('main').attachShadow({ mode: 'closed' })");
  const pages = { '/': '<h1>Desk</h1><iframe src="/inner" width="700" height="640"></iframe>', '/inner': inner };
  const tab = await app.openTab(app.serveHtml('framed.test', pages));
  const frame = await tab.page.waitForFrame((each) => each.url().endsWith('/inner'));
  await begin(tab, 'Point at a list');
  await app.idleWorker();
  await point(frame, ROW, NUMBER, '.on');
  expect(await frame.evaluate(() => [heard, pressed])).toEqual([[], []]);
  const popup = await app.openPopup(tab);
  await popup.waitForText('8 rows on this page');
  await approve(popup);
  await expectRight(popup);
});

test.for([
  [
    'table',
    (rows) =>
      `<table><tr><th>Payer<th>Total${rows((name, total) => `<tr><td class="who">${name}<td>${total}`)}</table>`,
  ],
  [
    'cards',
    (rows) => rows((name, total) => `<div><h3 class="who">${name}</h3><p>Cheque</p><p>Total: ${total}</p></div>`),
  ],
] as const)('a list with no numbers is taught by another of its values: %s', async ([host, list]) => {
  const body = list((row) => NAMES.map((name, place) => row(name, `$${place + 1}.00`)).join(''));
  const html = `<meta charset="utf-8"><main style="margin-top:120px">${body}</main>`;
  const tab = await app.openTab(app.serveHtml(`unnumbered-${host}.test`, html));
  await begin(tab, 'Point at a list');
  await point(tab.page.mainFrame(), '.who', '.who');
  const popup = await app.viewOpenedBy(async () => (await tab.find('button', 'Skip')).click());
  await popup.waitForText('4 rows on this page');
  await approve(popup);
  const { value } = await app.callTool(popup, 'query_table', { op: 'sum', column: 'Total' });
  expect(value).toMatchObject({ value: 10, searched: { rows: 4, complete: true } });
});

test('Escape gives the page its clicks back, and a denied preview stores nothing', async () => {
  const tab = await openList('denied.test');
  const page = tab.page.mainFrame();
  await begin(tab, 'Point at a list');
  await point(page, ROW);
  await tab.page.keyboard.press('Escape');
  await expect.poll(() => tab.evaluate(() => document.documentElement.childElementCount)).toBe(2);
  await point(page, '.on');
  expect(await tab.evaluate(() => pressed)).toEqual(['Yonder']);

  await begin(tab, 'Point at a list');
  await point(page, ROW, NUMBER);
  // The rows that were pointed at are drawn anew, as when a list refreshes.
  await tab.evaluate(() => root.replaceChildren(...root.cloneNode(true).childNodes));
  await point(page, '.void');
  await tab.find('StaticText', /inside a row/);
  const popup = await app.viewOpenedBy(async () => (await tab.find('button', 'Skip')).click());
  await popup.waitForText('8 rows on this page');
  expect(await popup.text('region')).toMatch(/Would press\s+Nothing/);
  await popup.click('button', 'Deny');
  await popup.find('button', 'Ask Claude');
  expect(await exportSettings()).not.toContain('denied.test');
});

test('the side panel follows the pointing, and shows the preview', async () => {
  const tab = await openList('panel.test');
  const popup = await app.openPopup(tab);
  const panel = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await panel.click('button', 'New chat');
  await chooseInTabMenu(panel, 'Fix this reading');
  await panel.click('button', 'Point at a list');
  await panel.waitForText('Follow the instruction');
  await point(tab.page.mainFrame(), ROW);
  await app.killWorker();
  await point(tab.page.mainFrame(), NUMBER, '.on');
  await panel.waitForText('8 rows on this page');
  await approve(panel);
  await panel.close();
});

test('one click teaches an order’s page, and every other order’s', async () => {
  const origin = app.serveHtml('single.test', { '/o/5001': orderPage(5001), '/o/5002': orderPage(5002) });
  const tab = await app.openTab(`${origin}/o/5001`);
  await begin(tab, 'Point at one order');
  const popup = await app.viewOpenedBy(() => point(tab.page.mainFrame(), '.mine'));
  await popup.waitForText('https://single.test/o/*');
  await popup.screenshot('fix-preview-order');
  await approve(popup);
  const other = await app.openPopup(await app.openTab(`${origin}/o/5002`));
  expect((await app.callTool(other, 'lookup_order_on_page', { query: '5002' })).value.status).toBe('found');
  expect(await other.text('heading', '5002')).toBe('5002');
});

test('Claude’s recipe takes one approval; it gets no value of the page, and a second try with the reason', async () => {
  const tab = await openList('asked.test');
  app.claude.script(
    [thinking(), call('propose_recipe', { ...RECIPE, next: 'button.void' })],
    [call('propose_recipe', RECIPE)],
  );
  const popup = await begin(tab, 'Ask Claude');
  await popup.waitForText('8 rows on this page');
  const { requests, rejections } = app.claude;
  expect([requests.length, rejections]).toEqual([2, []]);
  expect(resultsIn(requests[1])).toMatchObject([{ is_error: true, content: expect.stringMatching(/inside a row/) }]);
  const outline = requests[0].messages[0].content[0].text;
  expect(outline).toMatch(/header "Beleg".*tr\.line.*a "9999".*8 in all.*button\.turn\.on/s);
  const sent = JSON.stringify(requests.map(({ messages }) => messages)).toLowerCase();
  for (const value of [
    ...NAMES.join(' ')
      .split(' ')
      .filter((word) => word.length > 3),
    '500',
    '701',
    '4111',
    'acme',
  ])
    expect(sent).not.toContain(value.toLowerCase());
  expect(await tab.evaluate(() => pressed)).toEqual([]);
  await approve(popup);
  await expectRight(popup);
});

test('a control that the preview could not name is not stored', async () => {
  app.claude.script([call('propose_recipe', { ...RECIPE, previous: 'button.later' })]);
  await approve(await begin(await openList('unnamed.test'), 'Ask Claude'));
  const { recipes } = JSON.parse(await exportSettings()).settings;
  expect(recipes.find(({ address }) => address.includes('unnamed')).recipe).toEqual({ ...RECIPE, previous: undefined });
});

test('after two refused recipes, Claude is asked no more and the cause is shown', async () => {
  app.claude.script(
    [call('propose_recipe', { kind: 'list', rows: '.nothing' })],
    [call('propose_recipe', { kind: 'list', rows: 'tr:has(td)' })],
  );
  const popup = await begin(await openList('refused.test'), 'Ask Claude');
  await popup.waitForText('"rows" is wrong. It is not a selector');
  expect([app.claude.requests.length, await popup.has('button', 'Approve')]).toEqual([2, false]);
  await popup.screenshot('fix-refused');
});

test('an imported recipe is refused if malformed, and presses nothing if it names a control inside a row', async () => {
  const taught = { name: 'Ledger', address: 'https://imported.test/list' };
  const refused = await importRecipes([{ ...taught, recipe: { ...RECIPE, nxt: 'a' } }]);
  await refused.waitForText('It has "nxt", which does not exist.');
  const settings = await importRecipes([{ ...taught, recipe: { ...RECIPE, next: '.void', previous: undefined } }]);
  await settings.click('switch', /^Recipe for the list/);
  await settings.screenshot('fix-import');
  await settings.click('button', 'Apply changes');
  await settings.waitForText('Made 1 change.');
  const tab = await openList('imported.test');
  const { value } = await app.callTool(await app.openPopup(tab), 'query_table', { op: 'sum', column: 'Total' });
  expect(value.searched.complete).toBe(false);
  expect(await tab.evaluate(() => pressed)).toEqual([]);
});

test('a ticket that the rules miss is known after pointing, and so is the next one', async () => {
  const ticket = (number: number, text: string) =>
    `<div><i>T-${number}</i> <u>Late parcel</u></div><div class="who">maya@example.com</div>
    <div class="said"><p>${text}</p><p>Maya</p></div><textarea aria-label="Tags"></textarea><textarea name="out" aria-label="Words"></textarea>`;
  const origin = app.serveHtml('odd.test', { '/v/1': ticket(301, 'Where is it?'), '/v/2': ticket(302, 'Too small') });
  const tab = await app.openTab(`${origin}/v/1`);
  await begin(tab, 'Point at a ticket');
  const popup = await app.viewOpenedBy(() => point(tab.page.mainFrame(), '.said p', 'i', 'u', '.who', '[name=out]'));
  await popup.find('button', 'Approve');
  expect(await popup.text()).toMatch(/T-301.*Late parcel\s+Sender\s+maya@example.com.*Where is it\?.*Words/s);
  await popup.screenshot('fix-ticket');
  await approve(popup);
  await popup.close();

  await tab.page.goto(`${origin}/v/2`);
  const next = await app.openPopup(tab);
  await app.callTool(next, 'insert_reply', { text: 'Sorry' }, 'Approve');
  expect(await next.text('log')).toContain('#T-302 Late parcel');
  expect(await tab.page.$$eval('textarea', (boxes) => boxes.map(({ value }) => value))).toEqual(['', 'Sorry']);
});
