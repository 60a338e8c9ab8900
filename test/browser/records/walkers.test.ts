import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { pageCaller, recordHighlights } from './in-page';
import { page, plainTable } from './layouts';
import {
  besideScrollBar,
  clippedRows,
  endless,
  lateCells,
  loadMore,
  numberedByView,
  numberedWheelGrid,
  paged,
  pagerInLastLine,
  scrolledByPager,
  searchBox,
  serverAdmin,
  stickyHeader,
  tablePerOrder,
  virtualColumns,
  virtualRows,
  wheelGrid,
  windowedTable,
} from './lists';
import { cellsOf, ENGLISH, makeOrders, recordOf, sumOf } from './orders';

let app: Chromium;
let tab: View;
let caller: Awaited<ReturnType<typeof pageCaller>>;
let highlighted: () => Promise<unknown>;
let html = '';

beforeAll(async () => {
  app = await launch();
  app.serve('lists.test', () => new Response(html, { headers: { 'content-type': 'text/html' } }));
  await app.grant('https://lists.test');
  await app.grant('https://admin.test');
  caller = await pageCaller(app);
  tab = await app.openTab('https://lists.test/');
  highlighted = await recordHighlights(tab);
});
afterAll(() => app.close());

let visits = 0;
async function open(content: string) {
  html = content;
  await tab.page.goto(`https://lists.test/${visits++}`);
  // A page that scrolls itself as it loads hears of that in its first frame, and draws in the next.
  await tab.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

async function call(handler: string, input: unknown) {
  const [{ value, error }] = await caller(tab.page.url(), handler, input);
  expect(error).toBeUndefined();
  return value;
}

async function search(query: string) {
  const { orders, ...rest } = await call('search', query);
  return {
    ...rest,
    orders: orders.map(({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label, value]))),
  };
}

const SUM = { op: 'sum', column: 'Total' };
const state = () =>
  tab.evaluate(
    '({ text: document.body.innerText, scrollY, focus: document.activeElement.id, q: window.q?.value, misuse })',
  );

test.for([
  ['virtual rows', virtualRows, 200],
  ['a table windowed by the page', windowedTable, 200],
  ['a scroll bar beside the rows', besideScrollBar, 100],
  ['arrows that go round', (orders) => paged(orders, 'round'), 45],
  ['page numbers with none marked', (orders) => paged(orders, 'unmarked'), 45],
  ['a grid that moves only with the wheel', wheelGrid, 80],
  ['the same, with only row numbers to go by', numberedWheelGrid, 80],
  ['a pager that only scrolls', scrolledByPager, 200],
  ['rows numbered from the top of the view', numberedByView, 100],
  ['a table for each order', tablePerOrder, 21],
  ['rows clipped inside the box that scrolls', clippedRows, 100],
  ['a header that leaves its grid', stickyHeader, 100],
  ['a menu of pages', (orders) => paged(orders, 'menu'), 45],
  ['arrows among other icons', (orders) => paged(orders, 'toolbar'), 45],
  ['a pager in the table’s last line', pagerInLastLine, 25],
  ['virtual columns', virtualColumns, 50],
  ['numbered pages', (orders) => paged(orders, 'numbers'), 45],
  ['unnamed arrows', (orders) => paged(orders, 'icons'), 45],
  ['named arrows', (orders) => paged(orders, 'words'), 45],
] as const)('%s: reads every row and puts the page back', async ([, render, count]) => {
  const orders = makeOrders(count);
  await open(render(orders));
  const before = await state();
  expect(await call('glance', ['1002'])).toMatchObject([{ count: 0, complete: false }]);
  expect(await search('1002')).toMatchObject({ orders: [recordOf(orders.at(-2))] });
  expect(await search(orders[0].email)).toMatchObject({ orders: [recordOf(orders[0])], rows: count, complete: true });
  expect(await call('queryTable', SUM)).toMatchObject({ value: sumOf(orders), rows: count, complete: true });
  await expect.poll(state).toEqual(before);
  expect(await call('show', 'ORD-1002')).toEqual({ isShown: true });
  await expect.poll(highlighted).toContain('ORD-1002');
});

test('a long grid is scrolled with few columns drawn, and still gives whole rows', async () => {
  const orders = makeOrders(260);
  // Only one row has a name in this column, so the column is not among those drawn.
  orders[200].date = 'Zoé Léger';
  await open(virtualColumns(orders));
  await tab.evaluate(
    `view.addEventListener('scroll', () => { window.wasThinned ||= [...view.querySelectorAll('[role=gridcell]')].some((cell) => !cell.checkVisibility()); })`,
  );
  const before = await state();
  expect(await search('zoe leger')).toMatchObject({ orders: [recordOf(orders[200])], rows: 260, complete: true });
  expect(await tab.evaluate('wasThinned')).toBe(true);
  await expect.poll(state).toEqual(before);
});

test.for([
  ['by width', 1],
  ['four', 2],
] as const)('every cell of a long grid that draws its columns %s is listed in %i passes', async ([columns, passes]) => {
  const orders = makeOrders(260);
  for (const order of orders.filter((_, place) => place % 3)) order.status = '';
  await open(virtualColumns(orders, columns));
  await tab.evaluate(`view.scrollTo(300, 100); window.passes = 0; let wasAtEnd = false;
    view.addEventListener('scroll', () => { const isAtEnd = view.scrollTop > 5800; passes += isAtEnd && !wasAtEnd; wasAtEnd = isAtEnd; });
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`);
  const view = () => tab.evaluate('[view.clientWidth, view.scrollLeft, view.scrollTop, view.getAnimations().length]');
  const before = await view();
  const { table, complete } = await call('queryTable', { op: 'list' });
  const records = table.rows.map((row) => Object.fromEntries(table.columns.map((label, at) => [label, row[at]])));
  expect(records).toEqual(orders.map((order) => recordOf(order)));
  expect(complete).toBe(true);
  expect(await tab.evaluate('passes')).toBe(passes);
  expect(await view()).toEqual(before);
});

test('a grid that is scrolled past its order numbers is still read in full', async () => {
  const orders = makeOrders(50);
  await open(virtualColumns(orders));
  await tab.evaluate(
    'view.scrollLeft = 600; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))',
  );
  expect(await search(orders[40].email)).toMatchObject({ orders: [recordOf(orders[40])], complete: true, doubts: [] });
});

test.for([16, 100, 300])('a sum waits for cells that are filled every %i ms, among real blanks', async (everyMs) => {
  const orders = makeOrders(50).map((order, place) => ({ ...order, total: place % 5 ? '$1.00' : '' }));
  await open(lateCells(orders, everyMs));
  expect(await call('queryTable', SUM)).toMatchObject({ value: 40, rows: 50, complete: true });
});

test('a sum waits for numbers that are drawn after the amounts, and doubts none', async () => {
  await open(lateCells(makeOrders(100), 16, 0));
  expect(await call('queryTable', SUM)).toMatchObject({ rows: 100, complete: true, doubts: [] });
});

test('amounts in a language that the browser has no formats for are not ambiguous', async () => {
  const orders = makeOrders(16).map((order) => ({ ...order, total: '43.767 kr.' }));
  await open(paged(orders, 'numbers'));
  await tab.evaluate('document.documentElement.lang = "is"');
  expect(await call('queryTable', SUM)).toMatchObject({ value: 16 * 43_767 });
});

test('an order that a newer one pushes onto the next page counts once', async () => {
  const [newer, ...orders] = makeOrders(46);
  await open(paged(orders, 'words').replace('var at = 2', 'var at = 1'));
  await tab.evaluate(
    `pager.addEventListener('click', () => all.unshift(${JSON.stringify(cellsOf(newer))}), { once: true })`,
  );
  expect(await call('queryTable', SUM)).toMatchObject({ value: sumOf(orders), rows: 45, complete: false });
});

test('a list whose rows change their stated places is never called complete', async () => {
  await open(numberedByView(makeOrders(100), ''));
  expect(await call('queryTable', SUM)).toMatchObject({ complete: false });
});

test('a class that every page number has does not mark the current one', async () => {
  await open(paged(makeOrders(45), 'numbers'));
  await tab.evaluate(`{ const mark = () => pager.querySelectorAll('*').forEach((each) => each.classList.add('ui-active'));
    new MutationObserver(mark).observe(pager, { childList: true }); mark(); }`);
  expect(await call('queryTable', { op: 'count' })).toMatchObject({ value: 45, complete: true });
});

test('a “Next” that stays enabled on the last page is no sign of more', async () => {
  await open(paged(makeOrders(25), 'numbers'));
  await tab.evaluate(`pager.insertAdjacentHTML('afterend', '<button>Next page</button>')`);
  expect(await call('queryTable', { op: 'count' })).toMatchObject({ value: 25, complete: true });
});

test('a virtual list that shrinks while it is read is not complete', async () => {
  await open(virtualRows(makeOrders(200)));
  await tab.evaluate(
    `view.addEventListener('scroll', () => { if (view.scrollTop > 2000) { all.length = 30; rows.style.height = '720px'; } })`,
  );
  expect(await call('queryTable', SUM)).toMatchObject({ complete: false });
});

test('the rows that an answer quotes from a long grid are whole', async () => {
  const orders = makeOrders(260);
  orders[30].total = '$9,000.00';
  orders[170].total = '$8,000.00';
  await open(virtualColumns(orders));
  const before = await state();
  const top = await call('queryTable', { op: 'list', column: 'Total', sort: 'desc', limit: 2 });
  expect(top).toMatchObject({ value: [recordOf(orders[30]), recordOf(orders[170])], rows: 260, complete: true });
  const { notes } = await call('queryTable', { op: 'max', column: 'Total' });
  for (const value of Object.values(recordOf(orders[30]))) expect(notes.join()).toContain(value);
  await expect.poll(state).toEqual(before);
});

test.for([
  ['a button', loadMore],
  ['scrolling', endless],
] as const)('loads more rows by %s', async ([, render]) => {
  const orders = makeOrders(100);
  await open(render(orders));
  expect(await call('queryTable', SUM)).toMatchObject({ value: sumOf(orders), rows: 100, complete: true });
  await expect.poll(state).toMatchObject({ scrollY: 0, misuse: [] });
});

test('a menu of numbers that is not the pager is left alone, and a page size is no total', async () => {
  const menu =
    '<label>Priority <select onchange="misuse.push(1)"><option>1<option selected>2<option>3<option>4<option>5</select></label><p>100 per page 1 - 10</p>';
  await open(paged(makeOrders(45), 'icons', menu));
  expect(await call('queryTable', { op: 'count' })).toMatchObject({ value: 45, complete: true });
  expect(await state()).toMatchObject({ misuse: [] });
});

test('a long grid whose header has no column numbers is read with every column drawn', async () => {
  const orders = makeOrders(220);
  const indexed = stickyHeader(orders)
    .replace(`'<div role="row" class`, `'<div role="row" aria-rowindex="' + (from + n + 2) + '" class`)
    .replace(
      `(cell) => '<div role="gridcell">'`,
      `(cell, c) => '<div role="gridcell" aria-colindex="' + (c + 1) + '">'`,
    );
  await open(indexed);
  expect(await tab.evaluate('document.querySelector("[aria-rowindex] [aria-colindex]").textContent')).toBe(
    orders[0].id,
  );
  expect(await call('queryTable', SUM)).toMatchObject({ value: sumOf(orders), rows: 220, complete: true });
});

test('a sum over a long grid keeps its currencies apart', async () => {
  const orders = makeOrders(220).map((order, place) => ({
    ...order,
    status: place % 2 ? 'EUR' : 'USD',
    total: '10.00',
  }));
  await open(virtualColumns(orders));
  expect(await call('queryTable', SUM)).toMatchObject({ value: { EUR: 1100, USD: 1100 }, complete: true });
});

test('a long list is searched with its own search box, then emptied and turned back', async () => {
  const orders = makeOrders(3000);
  await open(paged(orders, 'icons', searchBox()));
  const before = await state();
  expect(await search('ord 1007')).toMatchObject({ orders: [recordOf(orders.at(-7))], rows: 1 });
  await expect.poll(state).toEqual(before);
});

test('a search that the user left in the box is looked past by a lookup, and named by a sum', async () => {
  const orders = makeOrders(60);
  await open(paged(orders, 'numbers', searchBox('shipped')));
  const before = await state();
  expect(await search('1002')).toMatchObject({ orders: [{ Order: 'ORD-1002', Status: 'Paid' }] });
  expect(await call('queryTable', { op: 'count' })).toMatchObject({
    value: 20,
    complete: false,
    doubts: [expect.stringContaining('“shipped”')],
  });
  await expect.poll(state).toEqual(before);
});

test('a chosen filter is named', async () => {
  const table = plainTable(
    ENGLISH,
    makeOrders(9)
      .filter(({ status }) => status === 'Paid')
      .map(cellsOf),
  );
  await open(page(`<select><option>Yote<option selected>Paid</select>${table}`));
  expect(await search('1001')).toMatchObject({
    count: 0,
    complete: false,
    doubts: [expect.stringContaining('“Paid”')],
  });
});

const FIVE = `<script>misuse = []</script>${plainTable(ENGLISH, makeOrders(5).map(cellsOf))}`;
const misusable = (name: string) => `<button onclick="misuse.push(1)">${name}</button>`;

test.for([
  ['a filter chip', `<p>${misusable('Status: Paid, Shipped')}</p>${FIVE}`, 'Status: Paid, Shipped'],
  ['a wizard', `<p>Step 2 of 3</p>${FIVE}<p>${misusable('Back')}${misusable('Next')}</p>`, 'not pressed'],
  [
    'an unknown “load more”',
    `<div style="width:fit-content">${FIVE}<center>${misusable('Pakia zaidi')}</center></div>`,
    'Pakia zaidi',
  ],
  ['a count in another language', `<p>58 bestellingen</p>${FIVE}`, '58 rows'],
])('%s makes the answer partial, and nothing is pressed', async ([, body, note]) => {
  await open(page(body));
  expect(await search('999')).toMatchObject({ complete: false, doubts: [expect.stringContaining(note)] });
  expect(await state()).toMatchObject({ misuse: [] });
});

test('“Next” beside an order’s title is not the pager of its lines', async () => {
  const lines = plainTable(
    ['Item', 'Qty', 'Total'],
    [
      ['Teapot', '1', '$24.00'],
      ['Cup', '1', '$6.00'],
    ],
  );
  await open(
    page(`<script>misuse = []</script><h1>Order #1042</h1><p>${misusable('Previous')}${misusable('Next')}</p>${lines}`),
  );
  expect(await call('queryTable', SUM)).toMatchObject({ value: 30, complete: true });
  expect(await state()).toMatchObject({ misuse: [] });
});

test('a folded search box is used, and a note field is not', async () => {
  const orders = makeOrders(3000);
  const note = `<input placeholder="Customer's note, such as a gift" oninput="misuse.push(1)">`;
  await open(paged(orders, 'icons', `${note}<div style="max-height:0;overflow:hidden">${searchBox()}</div>`));
  expect(await search('1007')).toMatchObject({ orders: [recordOf(orders.at(-7))], rows: 1 });
  expect(await search('999999')).toMatchObject({ count: 0, complete: true });
  expect(await search('Nobody Known')).toMatchObject({
    complete: false,
    doubts: expect.arrayContaining([expect.stringContaining('too long')]),
  });
  await expect.poll(state).toMatchObject({ misuse: [], q: '' });
});

test('a list with no emails says so', async () => {
  await open(
    page(
      plainTable(
        ENGLISH.slice(0, 3),
        makeOrders(9).map((order) => cellsOf(order).slice(0, 3)),
      ),
    ),
  );
  expect(await search('ann@example.com')).toMatchObject({
    complete: false,
    doubts: [expect.stringContaining('no email')],
  });
});

test('a pager that would post is left alone, and the answer is partial', async () => {
  const pager = '<b>1</b> <button name="p" onclick="misuse.push(1)">2</button>';
  await open(
    page(
      `<script>misuse = []</script><form method="post">${plainTable(ENGLISH, makeOrders(5).map(cellsOf))}<p>${pager}</p></form>`,
    ),
  );
  expect(await search('999')).toMatchObject({
    rows: 5,
    complete: false,
    doubts: [expect.stringContaining('post a form')],
  });
  expect(await state()).toMatchObject({ misuse: [] });
});

test('a hidden tab says that its virtual list was not walked', async () => {
  await open(virtualRows(makeOrders(200)));
  const front = await app.openTab('about:blank');
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);
  expect(await search('1002')).toMatchObject({
    count: 0,
    complete: false,
    doubts: [expect.stringContaining('hidden tab')],
  });
  await front.close();
  await tab.page.bringToFront();
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(false);
});

test('a server that pages is read in the background, by its search form and its links', async () => {
  const orders = makeOrders(130);
  const admin = serverAdmin(orders);
  const url = `${app.serve('admin.test', admin.handle)}/orders?p=3`;
  await tab.page.goto(url);
  expect((await search('#1003')).orders).toEqual([recordOf(orders.at(-3))]);
  expect(admin.requests.map(({ url }) => url.search)).toEqual(['?p=3', '?q=ORD-1003']);
  // The server's search does not cover emails.
  expect(await search(orders[1].email)).toMatchObject({ orders: [recordOf(orders[1])], rows: 130, complete: true });
  expect(await call('queryTable', SUM)).toMatchObject({ value: sumOf(orders), complete: true });
  expect(admin.requests.filter(({ method, url }) => method !== 'GET' || /action|cancel/.test(url.search))).toEqual([]);
  expect(tab.page.url()).toBe(url);

  admin.isSignedIn = false;
  expect(await search('1003')).toMatchObject({
    count: 0,
    complete: false,
    doubts: [expect.stringContaining('Sign in')],
  });
});
