import { afterAll, beforeEach, expect, test } from 'vitest';
import { ask, gate, launchWithClaude, send, turnEnd, type View } from '../../harness';
import { html, ordersFrom, SIGN_IN } from '../../mocks/admin';
import { resultsIn } from '../../mocks/anthropic';
import { saveOrderPage } from './setup';

const app = await launchWithClaude();
const orders = ordersFrom(5000, 640).reverse();
const requests: string[] = [];
let hold: Promise<unknown> | undefined;
let isSignedOut = false;

const HEAD = '<thead><tr><th>Order<th>Customer<th>Payment<th>Total<th></thead>';
const rowOf = ({ Order, Customer, Payment, Total }) =>
  `<tr><td>${Order}<td>${Customer}<td>${Payment}<td>${Total}
  <td><a href="/orders/${Order}/refund">View</a> <a href="/cancel/${Order}">Cancel</a> <a href="/orders/${Order}">View</a>`;
const pageOf = ({ Order, Customer, Payment, Total }) =>
  `<main><h1>Order ${Order}</h1><dl><dt>Customer<dd>${Customer}<dt>Payment<dd>${Payment}<dt>Total<dd>${Total}
  <dt>Shipping address<dd>12 Mill Road, Dayton<dt>Tracking number<dd>1Z84A7E9035251${Order.slice(3)}</dl>
  <p class="unseen">Flagged as fraud</p>
  <table><tr><th>Product<th>Quantity<th>Price<tr><td>Kettle ${Order.slice(-2)}<td>1<td>${Total}</table></main>`;

// Its search is one field among several, and wants a whole number.
const origin = app.serve('admin.test', async (request) => {
  const { pathname, search, searchParams } = new URL(request.url);
  if (pathname === '/favicon.ico') return new Response(null, { status: 204 });
  requests.push(pathname + search);
  if (isSignedOut) return html(SIGN_IN);
  const own = orders.find(({ Order }) => pathname === `/orders/${Order}`);
  if (own) await hold;
  if (own) return html(pageOf(own.Order === 'HL-5100' ? orders[0] : own));
  const [number, name, page] = ['order_number', 'name', 'page'].map((field) => searchParams.get(field));
  const found = orders.filter((each) => (!number || each.Order === number) && (!name || each.Customer === name));
  const at = Number(page ?? 1);
  return html(`<title>Orders</title><style>.unseen { display: none }</style><main><h1>Orders</h1>
    <form><input name="voucher"><input name="order_number"><input name="name"><button>Filter</button></form>
    <table>${HEAD}${found
      .slice(at * 80 - 80, at * 80)
      .map(rowOf)
      .join('')}</table>${at * 80 < found.length ? `<a href="/orders?page=${at + 1}">Next</a>` : ''}</main>`);
});

let list: View;
let ticket: View;
let popup: View;

const lookUp = async (query: string) => (await app.callTool(popup, 'lookup_order_on_page', { query })).value;

beforeEach(async () => {
  list ??= await saveOrderPage(app, `${origin}/orders`);
  ticket ??= await app.openTab(app.serveHtml('desk.test', '<h1>Late parcel</h1>'));
  await popup?.close();
  await ticket.page.bringToFront();
  popup = await app.openPopup(ticket);
  app.claude.reset();
  [requests.length, hold, isSignedOut] = [0, undefined, false];
});
afterAll(() => app.close());

test('the row shows at once, and the whole order goes with the first request', async () => {
  const page = gate();
  hold = page.opened;
  await send(popup, 'Where is order 5042?');
  await popup.waitForText('$62.50');
  expect(app.claude.requests).toEqual([]);
  page.open();
  expect(await turnEnd(popup)).toContain('Kettle 42');
  expect(app.claude.requests).toHaveLength(1);
  const [{ value }] = resultsIn(app.claude.requests[0]);
  expect(value.details[0]).toMatch(/12 Mill Road.*1Z84A7E90352515042.*Kettle 42/s);
  expect(JSON.stringify(value)).not.toContain('fraud');
  expect(requests).toEqual(['/orders?order_number=HL-5042', '/orders/HL-5042']);
  expect(await popup.evaluate(() => document.querySelector('.order footer a').href)).toBe(`${origin}/orders/HL-5042`);
  expect(list.page.url()).toBe(`${origin}/orders`);
  await popup.screenshot('order-pages-whole');
});

test('an absent number takes one request, and a page of another order is not used', async () => {
  expect(await lookUp('HL-9999')).toMatchObject({ status: 'not_found', searched: { complete: true } });
  expect(requests).toEqual(['/orders?order_number=HL-9999']);
  const { details, notes } = await lookUp('HL-5100');
  expect([details, notes.join()]).toEqual([undefined, expect.stringContaining('its link did not show that order')]);
});

test('an open tab’s old row is not taken for the present', async () => {
  orders[2].Payment = 'Refunded';
  expect((await lookUp('HL-5637')).orders).toMatchObject([{ Payment: 'Refunded' }]);
  isSignedOut = true;
  expect((await lookUp('HL-5637')).doubts.join()).toMatch(/out of date.*login has expired/);
});

test('a table question reaches the site from a ticket, and opens the rows that it lists', async () => {
  const { value } = await app.callTool(popup, 'query_table', { op: 'list', limit: 7, open: true });
  expect(value.from).toBe('Orders');
  expect(value.details.map((text) => /Kettle (\d+)/.exec(text)[1])).toEqual(['39', '38', '37', '36', '35', '34', '33']);
  expect(requests.filter((path) => /refund|cancel/.test(path))).toEqual([]);
});

test('a page that the release stored is learned once, and spares its own tab a walk', async () => {
  await popup.evaluate(
    (url) =>
      new Promise((done) => {
        const opening = indexedDB.open('tabclerk');
        opening.onsuccess = () => {
          const settings = opening.result.transaction('settings', 'readwrite').objectStore('settings');
          settings.put([{ name: 'Orders', url }], 'orderPages').onsuccess = () => done(opening.result.close());
        };
      }),
    `${origin}/orders`,
  );
  expect((await lookUp('HL-5001')).details[0]).toContain('Kettle 01');
  await popup.close();
  await list.page.bringToFront();
  popup = await app.openPopup(list);
  requests.length = 0;
  expect((await lookUp('HL-9998')).status).toBe('not_found');
  expect(requests).toEqual(['/orders?order_number=HL-9998']);
});

test('an admin that hides its page until it has loaded is not taken for empty, nor its error for an answer', async () => {
  let picture: ReturnType<typeof gate> | undefined;
  const veiled = app.serve('veiled.test', async ({ url }) => {
    const { pathname, searchParams } = new URL(url);
    if (pathname === '/logo.png') return new Response(await picture?.opened, { status: 404 });
    const number = searchParams.get('order_number');
    // The picture arrives only after the search has been read.
    if (number && picture) setTimeout(picture.open, 500);
    const found = ordersFrom(100, 60, 'VL-').filter(({ Order }) => !number || Order === number);
    const results =
      number === 'VL-105'
        ? '<p class="error">The search is down.</p>'
        : `<table>${HEAD}${found.slice(0, 10).map(rowOf).join('')}</table><p>Showing ${Math.min(10, found.length)} orders`;
    return html(`<title>Veiled</title><style>.loading main { display: none }</style>
      <body class="loading" onload="document.body.className = ''"><img src="/logo.png"><main>
      <form><input name="order_number"><button>Filter</button></form>${results}</main>`);
  });
  await popup.close();
  await (await saveOrderPage(app, `${veiled}/orders`)).close();
  await ticket.page.bringToFront();
  popup = await app.openPopup(ticket);
  expect((await lookUp('VL-155')).orders).toMatchObject([{ Order: 'VL-155' }]);
  for (const Order of ['VL-156', 'VL-105']) {
    picture = gate();
    expect((await lookUp(Order)).orders).toMatchObject([{ Order }]);
  }
});

test('a single-page admin is searched in its own box, and its order drawn, in tabs that close again', async () => {
  const rows = ordersFrom(100, 60, 'SP-').map((order) => [order.Order, rowOf(order), pageOf(order)]);
  const shell = `<title>Spa</title><div id="root"></div><script>
    const get = async (term) => (await fetch('/api?term=' + term)).json();
    const draw = async (term) => { body.innerHTML = ''; body.innerHTML = (await get(term)).map((each) => each[1]).join('') };
    const [, , number] = location.pathname.split('/');
    if (number) get(number).then(([order]) => { root.innerHTML = order[2] });
    else { root.innerHTML = '<main><input type="search" oninput="draw(value)"><table>${HEAD}<tbody id="body"></table></main>'; draw('') }
    </script>`;
  const spa = app.serve('spa.test', ({ url }) => {
    const term = new URL(url).searchParams.get('term');
    return term === null ? html(shell) : Response.json(rows.filter((each) => each[1].includes(term)).slice(0, 10));
  });
  await popup.close();
  await (await saveOrderPage(app, `${spa}/orders`)).close();
  await ticket.page.bringToFront();
  popup = await app.openPopup(ticket);
  const tabs = () => popup.evaluate(async () => (await chrome.tabs.query({})).map(({ id, active }) => [id, active]));
  const before = await tabs();
  await ask(popup, 'What is in SP-155, and is there an SP-999?');
  const results = resultsIn(app.claude.requests[0]).map(({ value }) => value);
  expect(results.find(({ status }) => status === 'found').details[0]).toContain('Kettle 55');
  expect(results.find(({ status }) => status === 'not_found').searched.by).toBe('site search');
  expect(await tabs()).toEqual(before);
});
