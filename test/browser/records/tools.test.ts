import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, ask, launch, launchWithClaude, turnEnd } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';
import { callAll, lookup, table } from './calls';
import { recordHighlights } from './in-page';
import { page, plainTable } from './layouts';
import { paged, serverAdmin, virtualRows } from './lists';
import { cellsOf, ENGLISH, makeOrders, recordOf, sumOf } from './orders';

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

const tableOf = (orders) => plainTable(ENGLISH, orders.map(cellsOf));
let sites = 0;
const open = (html: string) => app.openTab(app.serveHtml(`shop${sites++}.test`, html));

test('row 480 of 500 is found, many matches are capped with their count, and bad input is named', async () => {
  const orders = makeOrders(500);
  const tab = await open(page(tableOf(orders)));
  const [one, many, blank, unknown] = await callAll(app, tab, [
    lookup('1021'),
    lookup('Ada'),
    lookup(' # '),
    table({ op: 'sum', column: 'Weight' }),
  ]);
  expect(one).toEqual({ status: 'found', orders: [recordOf(orders[479])], searched: { rows: 500, complete: true } });
  expect(many).toMatchObject({ status: 'multiple', count: 46, notes: ['The first 20 of 46 matches are listed.'] });
  expect(many.orders).toHaveLength(20);
  expect(blank).toContain('Give one order number');
  expect(unknown).toContain('Customer');
});

test('groups and columns reach the model in their order', async () => {
  const columns = ['Order', 'Total', 'Customer'];
  const rows = [
    ['A-1001', '$5.00', 'Anna'],
    ['A-1002', '$9.00', 'Wei'],
    ['A-1003', '$7.00', 'Mia'],
  ];
  const [groups, list] = await callAll(app, await open(page(plainTable(columns, rows))), [
    table({ op: 'sum', column: 'Total', group_by: 'Customer' }),
    table({ op: 'list' }),
  ]);
  expect([Object.keys(groups.value), Object.keys(list.value[0])]).toEqual([['Wei', 'Mia', 'Anna'], columns]);
});

test('one table in three frames is one list', async () => {
  const orders = makeOrders(12);
  const frame = (from: number) => `<iframe srcdoc="${tableOf(orders.slice(from, from + 4))}"></iframe>`;
  const [total] = await callAll(app, await open(page([0, 4, 8].map(frame).join(''))), [
    table({ op: 'sum', column: 'Total' }),
  ]);
  expect(total).toMatchObject({ value: sumOf(orders), searched: { rows: 12, complete: true } });
});

test('a site’s remembered recipe never hides an order that opens beside its list', async () => {
  const tab = await open(page(tableOf(makeOrders(9))));
  const [row] = await callAll(app, tab, [lookup('1005')]);
  expect(await callAll(app, tab, [lookup('1005')])).toEqual([row]);
  await tab.evaluate(
    `document.body.insertAdjacentHTML('beforeend', '<div role="dialog"><h2>Order ORD-1005</h2><p>Carrier: DHL</p></div>')`,
  );
  expect(await callAll(app, tab, [lookup('1005')])).toMatchObject([
    { orders: [{ ...row.orders[0], Carrier: 'DHL' }], details: [expect.stringContaining('DHL')] },
  ]);
});

test('an order on screen takes one request, and the look-ahead moves nothing', async () => {
  const orders = makeOrders(300);
  const tab = await open(virtualRows(orders));
  // The page scrolls itself as it loads, and that event comes with its first frame.
  await tab.evaluate('new Promise(requestAnimationFrame)');
  await tab.evaluate('window.scrolls = 0; view.addEventListener("scroll", () => scrolls++)');
  const chat = await app.openPopup(tab);
  await chat.click('button', 'New chat');
  const seen = [];
  const answer = (body) => {
    seen.push(resultsIn(body).map(({ value }) => value));
    return 'Here.';
  };
  for (const text of ['Where is ORD-1002?', 'Where is ORD-1285?', `Orders of ${orders[16].email}?`]) {
    app.claude.script(answer);
    await ask(chat, text);
  }
  expect(seen).toMatchObject([
    [],
    [{ status: 'found', orders: [recordOf(orders[15])] }],
    [{ searched: { complete: false }, doubts: [expect.stringContaining('Only the rows now loaded')] }],
  ]);
  expect(await tab.evaluate('scrolls')).toBe(0);
});

test('a page that never rests, with a sandboxed and a foreign frame, is answered and the frame that needs a grant is named', async () => {
  const foreign = app.serveHtml('foreign.test', page(tableOf(makeOrders(3))));
  const tab = await open(
    page(`${tableOf(makeOrders(3, (n) => `A-${n}`))}<iframe title="Apps" src="${foreign}"></iframe><iframe title="Ad" sandbox srcdoc="<p>Hello"></iframe>
    <aside id="feed" style="height:90px;overflow:auto;contain:strict">${`<p>${'<b>x</b>'.repeat(100)}</p>`.repeat(500)}</aside>
    <script>setInterval(() => feed.append(feed.firstChild), 50)</script>`),
  );
  const [found, missed] = await callAll(app, tab, [lookup('A-1002'), lookup('ORD-1002')]);
  expect(found.status).toBe('found');
  expect(missed).toMatchObject({ status: 'not_found', searched: { complete: false } });
  expect(missed.doubts.join()).toMatch(/Apps.*grant for https:\/\/foreign.test/);
  await tab.close();
});

test('Stop ends a walk that shows its progress, and the page is put back', async () => {
  const tab = await open(paged(makeOrders(4000), 'icons'));
  const range = () => tab.evaluate('pager.textContent');
  const before = await range();
  const chat = await app.openPopup(tab);
  app.claude.script([call('query_table', { op: 'count' })]);
  await chat.click('button', 'New chat');
  await turnEnd(chat);
  // The walk could end before a slow machine clicks, so the page presses Stop as soon as there is progress.
  await chat.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!/Read [\d,]+ rows/.test(document.querySelector('.call.running')?.textContent)) return;
      observer.disconnect();
      document.querySelector('[aria-label=Stop]').click();
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  expect(await ask(chat, 'How many?', 60_000)).toContain('Stopped.');
  await expect.poll(range).toBe(before);
});

test('with no key, a question shows the card, and "Show on page" opens the server page that holds the order', async () => {
  const keyless = await launch();
  try {
    const tab = await keyless.openTab(`${keyless.serve('admin.test', serverAdmin(makeOrders(130)).handle)}/orders`);
    const chat = await keyless.openPopup(tab);
    expect(await ask(chat, 'where is order 1003?')).toContain('lenbarbartis@example.com');

    const highlighted = await recordHighlights(tab);
    await chat.click('button', /Show on page/);
    await expect.poll(highlighted).toContain('ORD-1003');
  } finally {
    await keyless.close();
  }
});
