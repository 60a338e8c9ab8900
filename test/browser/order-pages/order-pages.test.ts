import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { ask, launch, storeKey, until, type View } from '../../harness';
import { html, mockAdmin, ordersFrom, rowOf, SIGN_IN, tableOf } from '../../mocks/admin';
import { API_HOST, API_KEY, call, mockAnthropic, resultsIn } from '../../mocks/anthropic';
import { chooseInTabMenu, saveOrderPage } from './setup';

// The tests follow one user, each building on what the one before set up.
const app = await launch({ headful: true });
const claude = mockAnthropic();
const admin = mockAdmin(ordersFrom(5000, 33));
const origin = app.serve('admin.test', admin.handle);
let adminTab: View;
let ticket: View;
let popup: View;

const TICKET = `<title>Ticket 7</title><h1>Late parcel</h1><aside><dl><dt>Order</dt><dd>HL-5012</dd>
  <dt>Payment</dt><dd>Pending</dd><dt>Carrier</dt><dd>Royal Mail</dd><dt>Total</dt><dd>$32.50</dd></dl></aside>`;

const openTabs = () => popup.evaluate(async () => (await chrome.tabs.query({})).map(({ id, active }) => [id, active]));

async function lookUp(...inputs: (string | object)[]) {
  claude.script(inputs.map((query) => call('lookup_order_on_page', typeof query === 'string' ? { query } : query)));
  await ask(popup, 'Look it up.', 60_000);
  // Results come as they finish.
  return resultsIn(claude.requests.at(-1)).sort((a, b) =>
    a.tool_use_id.localeCompare(b.tool_use_id, 'en', { numeric: true }),
  );
}

async function backToTicket() {
  await ticket.page.bringToFront();
  popup = await app.openPopup(ticket);
}

beforeAll(async () => {
  app.serve(API_HOST, claude.handle);
  ticket = await app.openTab(app.serveHtml('desk.test', TICKET));
});
beforeEach(async () => {
  await popup?.close();
  claude.reset();
  admin.signedOut = undefined;
  admin.requests.length = 0;
});
afterAll(() => app.close());

test('one click and the real prompt save the page, without its tokens, and grant that site alone', async () => {
  adminTab = await app.openTab(`${origin}/enter`, 'td');
  const saving = await app.openPopup(adminTab);
  await app.answerPrompt('allow', async () => {
    await chooseInTabMenu(saving, 'Save as order page');
    await saving.close();
  });
  const settings = await app.openSettings('#order-pages');
  await settings.waitForText('Its own search finds orders by number, email and name.');
  expect(await settings.text('listitem')).toMatch(/Orders · Hearth\s+https:\/\/admin.test\/admin\?page=orders\s/);
  expect(await settings.axe()).toEqual([]);
  await settings.screenshot('order-pages-settings');
  const { origins } = await settings.evaluate(() => chrome.permissions.getAll());
  expect(origins.filter((each) => !app.manifest.host_permissions.includes(each))).toEqual(['https://admin.test/*']);
  await settings.close();
});

test('with no key, on a tab that cannot be read, a number shows its card from the open order page', async () => {
  const address = adminTab.page.url();
  const blank = await app.openTab('about:blank');
  popup = await app.openPopup(blank);
  const shown = await ask(popup, 'HL-5031');
  expect(shown).toMatch(/buyer5031@example.com.*From\s+Orders · Hearth/s);
  expect(adminTab.page.url()).toBe(address);
  expect(await adminTab.evaluate(() => document.hidden)).toBe(true);
  await popup.close();
  await blank.close();
});

test('look-ahead asks the site for numbers like its own, and for no others', async () => {
  await storeKey(app, API_KEY);
  await backToTicket();
  await ask(popup, 'Where are HL-5015, HL-5030 and invoice #77?');
  expect(claude.requests).toHaveLength(1);
  const found = resultsIn(claude.requests[0]).map(({ value }) => `${value.orders[0].Order} ${value.from}`);
  expect(found.sort()).toEqual(['HL-5015 Orders · Hearth', 'HL-5030 Orders · Hearth']);
  expect(admin.requests.sort()).toEqual(['GET /admin?page=orders&s=HL-5015', 'GET /admin?page=orders&s=HL-5030']);
});

test('an order in the sidebar and on the order page is one order, with both values where they differ', async () => {
  await backToTicket();
  const [{ value }] = await lookUp({ query: '5012', all_pages: true });
  expect(value).toMatchObject({
    status: 'found',
    orders: [{ Payment: 'Authorised', 'Payment (desk.test)': 'Pending', 'Carrier (desk.test)': 'Royal Mail' }],
  });
  await popup.screenshot('order-pages-card');
});

test('with no open tab, the search address is used with the login, and no tab is left or focused', async () => {
  await adminTab.close();
  await backToTicket();
  const before = await openTabs();
  const [{ value }] = await lookUp('#HL-5029');
  expect(value).toMatchObject({ status: 'found', orders: [{ Email: 'buyer5029@example.com' }] });
  expect(admin.requests).toEqual(['GET /admin?page=orders', 'GET /admin?page=orders&s=HL-5029']);

  const [respelt, missing] = await lookUp('hl 5032', 'HL-9999');
  expect(respelt.value.orders).toMatchObject([{ Order: 'HL-5032' }]);
  expect(missing.value).toMatchObject({ status: 'not_found', searched: { complete: true, by: 'site search' } });
  expect(await openTabs()).toEqual(before);
});

test('a ticket with an order number and a status of its own gives the order page’s order', async () => {
  const fields = `<title>Ticket 8</title><main><h1>Where is my parcel?</h1><p>It has not come.</p></main>
    <aside><h3>Ticket</h3><dl><dt>Status<dd>Open<dt>Priority<dd>High<dt>Order number<dd>HL-5021</dl></aside>`;
  const tab = await app.openTab(app.serveHtml('support.test', fields));
  popup = await app.openPopup(tab);
  const [{ value }] = await lookUp('HL-5021');
  expect(value).toMatchObject({ status: 'found', from: ['Orders · Hearth'] });
  expect(value.orders).toEqual([admin.orders[21]]);
  await popup.close();
  await tab.close();
});

test.each([
  ['403', () => html('<h1>Forbidden</h1>', 403)],
  ['an empty 401', () => new Response(null, { status: 401 })],
  ['a redirect to a sign-in page', () => html('', 302, { location: '/login' })],
  ['a redirect to another site', () => html('', 302, { location: app.serveHtml('sso.test', 'Who are you?') })],
  ['a page that emails a link', () => html('<h1>Sign in</h1><input type="email"><button>Send me a link</button>')],
  ['a password form', () => html(SIGN_IN)],
])('an expired login is reported as that: %s', async (_, answer) => {
  admin.signedOut = answer;
  await backToTicket();
  const [result] = await lookUp('HL-5029');
  expect(result).toMatchObject({ is_error: true, content: expect.stringContaining('Its login has expired') });
  expect(result.content).not.toContain('not_found');
  expect(await popup.evaluate(() => document.querySelector('.turn:last-child .failed a')?.href)).toBe(
    `${origin}/admin?page=orders`,
  );
  await popup.screenshot('order-pages-signed-out');
});

test('a stale open tab hides neither a new order nor an expired login', async () => {
  admin.orders = ordersFrom(5000, 7);
  const stale = await app.openTab(`${origin}/admin?page=orders`);
  await backToTicket();
  admin.orders = ordersFrom(5000, 8);
  expect((await lookUp('HL-5007'))[0].value.status).toBe('found');
  admin.signedOut = () => html('', 302, { location: '/login' });
  expect((await lookUp('HL-5007'))[0].content).toContain('Its login has expired');
  await popup.close();
  await stale.close();
});

test('a revoked grant is reported as that, and Settings removes the page', async () => {
  await backToTicket();
  await popup.evaluate(() => chrome.permissions.remove({ origins: ['https://admin.test/*'] }));
  expect((await lookUp('HL-5003'))[0]).toMatchObject({
    is_error: true,
    content: expect.stringContaining('no longer has access'),
  });
  await popup.find('button', 'Allow on admin.test');
  expect(admin.requests).toEqual([]);
  await popup.close();
  const settings = await app.openSettings('#order-pages');
  await settings.waitForText('no longer has access');
  await settings.click('button', 'Remove Orders · Hearth');
  await settings.waitForText('None yet.');
  await settings.close();
});

test('a single-page admin serves parallel lookups in its tab, and is opened again once closed', async () => {
  const rows = JSON.stringify(ordersFrom(100, 21, 'SP-').map(rowOf));
  const page = `<title>Spa</title><main>${tableOf([])}<button id="back">Previous</button><button id="on">Next</button></main>
    <script>let page = 0;
    const draw = (step) => { page += step; back.disabled = page === 0; on.disabled = page === 2;
      document.querySelector('tbody').innerHTML = ${rows}.slice(page * 7, page * 7 + 7).join(''); };
    back.onclick = () => draw(-1); on.onclick = () => draw(1); setTimeout(draw, 200, 0);</script>`;
  const spa = await saveOrderPage(app, `${app.serveHtml('spa.test', page)}/#/orders`);
  await backToTicket();
  const results = await lookUp('SP-109', 'SP-101', 'SP-110');
  expect(results.map(({ value }) => value.orders)).toMatchObject([109, 101, 110].map((n) => [{ Order: `SP-${n}` }]));
  expect(await spa.evaluate('page')).toBe(0);

  await popup.close();
  await spa.close();
  await backToTicket();
  expect((await lookUp('SP-103'))[0].value).toMatchObject({ status: 'found', from: ['Spa'] });
});

test('a hidden list that loads as it scrolls is not called whole', async () => {
  const more = JSON.stringify(ordersFrom(150, 50, 'SP-').map(rowOf).join(''));
  const page = `<style>td { height: 40px }</style>${tableOf(ordersFrom(100, 50, 'SP-'))}<p id="end">…</p><script>
    new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && (document.querySelector('tbody').innerHTML += ${more})).observe(end)</script>`;
  app.serveHtml('spa.test', page);
  await backToTicket();
  const [{ value }] = await lookUp('SP-170');
  expect(value).toMatchObject({ status: 'not_found', searched: { complete: false } });
  expect(value.doubts.join()).toContain('hidden tab');
});

test('rows that a hidden tab never fills do not count as searched', async () => {
  const blank = rowOf({ Order: '', Customer: '', Email: '', Payment: '', Total: '' }).repeat(7);
  app.serveHtml('spa.test', tableOf([]).replace('<tbody>', `<tbody>${blank}`));
  await backToTicket();
  const [{ value }] = await lookUp('SP-103');
  // The one row is the ticket's own.
  expect(value.searched).toEqual({ rows: 1, complete: false });
  expect(value.doubts.join()).toContain('draw nothing in a hidden tab');
});

test('a tab that a killed worker had opened is closed by the next', async () => {
  await backToTicket();
  const before = await openTabs();
  let isAsked = false;
  app.serve('spa.test', () => {
    if (isAsked) return html(tableOf(ordersFrom(100, 7, 'SP-')));
    isAsked = true;
    return html('<p>Loading</p>');
  });
  const results = lookUp('SP-104');
  await until('the order page to open', () => isAsked);
  await app.killWorker();
  expect((await results)[0].value.status).toBe('found');
  expect(await openTabs()).toEqual(before);
});
