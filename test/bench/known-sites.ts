// Asks about orders from a ticket, with a real admin saved as an order page. On the last build.
// Usage: tsx test/bench/known-sites.ts [SHOP]... [SIZE]...
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';
import { pause } from '../../src/shared/pause';
import { type AppWithClaude, launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { resultsIn } from '../mocks/anthropic';
import { ADMINS, SLOW_MS, saveList, untilShown, withAdmin } from './admins';
import { relay } from './relay';

const SNAPSHOTS = path.join(ROOT, 'artifacts/real-admin');
const LATENCY_MS = 200;
/** Paging through more than this takes the peer too long. */
const MOST_SUMMED = 1000;
const SHOPS = {
  django: {
    search: 'q',
    next: '.paginator .this-page + a',
    perPage: 100,
    absent: '199999',
  },
  evershop: {
    search: 'keyword',
    next: '[aria-label="Go to next page"]',
    perPage: 20,
    absent: '199999',
  },
  vendure: {
    box: 'input[placeholder^=Search]',
    next: 'vdr-pagination-controls li:last-child button',
    perPage: 10,
    absent: 'ZZ9PZZ4ALPHA7Q2X',
  },
};

/** A sum of every order's total, against pressing the list's own "next" until its last page shows. */
async function timeSum(app: AppWithClaude, tab: View, { next, perPage }, orders): Promise<string> {
  const popup = await app.openPopup(tab);
  let start = performance.now();
  const { value } = await app.callTool(popup, 'query_table', { op: 'sum', column: 'Total' });
  const ms = performance.now() - start;
  await popup.close();
  const cents = orders.reduce((sum, order) => sum + (order.cents ?? order.total * 100), 0);
  if (Math.round(value?.value * 100) !== cents || value.doubts) return `Not settled: ${JSON.stringify(value)}`;
  const rows = () =>
    tab
      .evaluate(
        `document.readyState === 'loading' ? undefined : [...document.querySelectorAll('tbody')].map((each) => each.textContent).join()`,
      )
      .catch(() => undefined);
  start = performance.now();
  for (let page = 1; page < orders.length / perPage; page++) {
    const before = await rows();
    // Until a script has taken the page over, a press does nothing.
    for (let polls = 0; [before, undefined].includes(await rows()); polls++) {
      if (polls % 200 === 0) await tab.page.locator(next).click();
      await pause(10);
    }
  }
  const pagingMs = performance.now() - start;
  return `${(ms / 1000).toFixed(1)} s, ${(pagingMs / ms).toFixed(1)}×`;
}

async function measure(name: string, size: number, port: number, orders): Promise<unknown[]> {
  const { list, search, box, absent } = { ...ADMINS[name], ...SHOPS[name] };
  const app = await launchWithClaude();
  try {
    let [loads, latencyMs] = [0, 0];
    const origin = app.serve(`${name}.test`, async (request) => {
      const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
      if (latencyMs) await pause(latencyMs);
      const response = await relay(request, body, port);
      const isPage =
        /html/.test(response.headers.get('content-type') ?? '') ||
        (response.status === 304 && /html/.test(request.headers.get('accept') ?? ''));
      // Vendure's search is a GraphQL query with a filter.
      if ((isPage && response.status !== 404) || /"contains":"[^"]/.test(String(body))) loads++;
      return response;
    });
    const tab = await saveList(app, name, origin, orders);
    const shows = (text: string) => untilShown(tab, text);

    latencyMs = LATENCY_MS;
    const sum = size <= MOST_SUMMED ? await timeSum(app, tab, SHOPS[name], orders) : '–';
    latencyMs = 0;
    await tab.page.goto(origin + list);
    await shows(orders.findLast(({ id }) => id === size).code);

    const [order, other, third] = orders.slice(size / 2).filter(({ tracking }) => tracking);
    const start = performance.now();
    if (search) await tab.page.goto(`${origin}${list}?${search}=${other.code}`, { waitUntil: 'domcontentloaded' });
    else
      await tab.page.$eval(
        box,
        (input, code) => Object.assign(input, { value: code }).dispatchEvent(new Event('input', { bubbles: true })),
        other.code,
      );
    const link = await until('its link', () =>
      tab.evaluate(
        (code) =>
          [...document.querySelectorAll<HTMLAnchorElement>('tbody a')].find((a) => a.textContent.includes(code))?.href,
        other.code,
      ),
    );
    await tab.page.goto(link, { waitUntil: 'domcontentloaded' });
    await shows(other.code);
    const ownMs = performance.now() - start;

    const ticket = await app.openTab(app.serveHtml('desk.test', '<h1>Late parcel</h1>'));
    let popup = await app.openPopup(ticket);
    const askAbout = async (code: string) => {
      if (await popup.has('button', 'New chat')) await popup.click('button', 'New chat');
      app.claude.reset();
      loads = 0;
      let askedAt = 0;
      app.claude.script(() => {
        askedAt = Date.now();
        return 'It is on its way.';
      });
      await popup.evaluate(() => addEventListener('click', () => Object.assign(window, { sentAt: Date.now() }), true));
      await send(popup, `What is in order ${code}, and where is it?`);
      await turnEnd(popup, SLOW_MS);
      const ms = askedAt - (await popup.evaluate(() => window.sentAt));
      return { result: resultsIn(app.claude.requests[0])[0]?.value, requests: app.claude.requests.length, loads, ms };
    };
    const withTab = await askAbout(third.code);
    await popup.close();
    await tab.close();
    popup = await app.openPopup(ticket);
    const [hit, miss] = [await askAbout(order.code), await askAbout(absent)];
    writeFileSync(path.join(SNAPSHOTS, `${name}-${size}.json`), JSON.stringify({ order, withTab, hit, miss }, null, 2));
    const lacking = ['item', 'street', 'tracking'].filter(
      (part) => !JSON.stringify(hit.result ?? '').includes(order[part]),
    );
    const isAbsent = miss.result?.status === 'not_found' && !miss.result.doubts;
    return [
      lacking.length > 0 ? `Lacks ${lacking.join(', ')}` : 'All',
      hit.requests,
      hit.loads,
      isAbsent ? miss.loads : `${miss.loads}, unsettled`,
      (ownMs / 1000).toFixed(1),
      ...[withTab, hit].map(({ ms, result }) => (result?.details ? `${(ms / ownMs).toFixed(1)}×` : '–')),
      sum,
    ];
  } finally {
    await app.close();
  }
}

const words = process.argv.slice(2);
const names = Object.keys(SHOPS).filter((name) => words.includes(name) || !words.some((word) => word in SHOPS));
const sizes = words.map(Number).filter(Boolean);
const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
mkdirSync(SNAPSHOTS, { recursive: true });
printRow(
  'Admin',
  'Orders',
  'Items, address, tracking',
  'Model requests',
  'Loads, found',
  'Loads, absent',
  'The admin’s own seconds',
  'Time, a tab open',
  'Time, none open',
  'A sum, and its lead on paging',
);
printRow('---', '---:', '---', '---:', '---:', '---:', '---:', '---:', '---:', '---:');
for (const name of names)
  for (const size of sizes.length > 0 ? sizes : [640, 20_000]) {
    const cells = await withAdmin(name, size, ({ port, orders }) => measure(name, size, port, orders));
    printRow(name, size.toLocaleString('en'), ...cells);
  }
