// Asks about orders from a ticket, with a real admin saved as an order page. On the last build.
// Usage: tsx test/bench/known-sites.ts [SHOP]... [SIZE]...
import { execSync, fork } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';
import { pause } from '../../src/page/pause';
import { chooseInTabMenu } from '../browser/order-pages/setup';
import { type AppWithClaude, launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { resultsIn } from '../mocks/anthropic';
import { relay } from './relay';

const SNAPSHOTS = path.join(ROOT, 'artifacts/real-admin');
const SLOW_MS = 120_000;
const LATENCY_MS = 200;
/** Paging through more than this takes the peer too long. */
const MOST_SUMMED = 1000;
const SHOPS = {
  django: {
    folder: 'django',
    signIn: ['/admin/login/?next=/admin/', 'clerk', 'made-up-shop1'],
    list: '/admin/sessions/order/',
    search: 'q',
    next: '.paginator .this-page + a',
    perPage: 100,
    absent: '199999',
  },
  evershop: {
    folder: 'evershop',
    signIn: ['/admin/login', 'clerk@example.com', 'made-up-shop1'],
    list: '/admin/orders',
    search: 'keyword',
    next: '[aria-label="Go to next page"]',
    perPage: 20,
    absent: '199999',
  },
  vendure: {
    folder: '.',
    signIn: ['/admin/login', 'clerk', 'made-up-shop'],
    list: '/admin/orders',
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
  const { signIn, list, search, box, absent } = SHOPS[name];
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
    await app.grant(origin);
    const tab = await app.openTab(origin + signIn[0]);
    const shows = (text: string) => until(text, async () => (await tab.text().catch(() => '')).includes(text), SLOW_MS);
    await tab.page.waitForSelector('input[type=password]', { timeout: SLOW_MS });
    await tab.page.waitForNetworkIdle({ idleTime: 500 });
    await tab.page.type('input[name=username], input[name=email]', signIn[1]);
    await tab.page.type('input[type=password]', signIn[2]);
    await tab.page.keyboard.press('Enter');
    await until('the dashboard', () => !tab.page.url().includes('login'), SLOW_MS);
    await tab.page.goto(origin + list);
    await shows(orders.findLast(({ id }) => id === size).code);
    const saving = await app.openPopup(tab);
    await chooseInTabMenu(saving, 'Save as order page');
    await until('the saving', async () => /as an order page/.test(await saving.text()), SLOW_MS);
    console.error(`${name}: ${/Saved.*/.exec(await saving.text())}`);
    await saving.close();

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
for (const name of names) {
  const cwd = path.join(ROOT, 'test/real-admin', SHOPS[name].folder);
  // Output goes to stderr, since a benchmark's stdout is its table.
  if (existsSync(path.join(cwd, 'package.json')) && !existsSync(path.join(cwd, 'node_modules')))
    execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd, stdio: ['ignore', 2, 2] });
  for (const size of sizes.length > 0 ? sizes : [640, 20_000]) {
    const env = { ...process.env, ORDERS: String(size) };
    const shop = fork('shop.mjs', { cwd, env, execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
    try {
      const { port, orders } = await new Promise<{ port: number; orders: unknown[] }>((resolve, reject) => {
        shop.once('message', resolve).once('exit', () => reject(new Error(`${name} did not start.`)));
      });
      printRow(name, size.toLocaleString('en'), ...(await measure(name, size, port, orders)));
    } finally {
      if (shop.connected) shop.disconnect();
    }
  }
}
