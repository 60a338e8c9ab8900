// Usage: tsx test/bench/lookup.ts [corpus] [peers] [virtual] [scale]   (default: all four)
import { findOrInstall } from '../../scripts/lib/programs';
import { pageCaller } from '../browser/records/in-page';
import { corpus, faultsOf, queryOf } from '../browser/records/judge';
import { page, plainTable } from '../browser/records/layouts';
import { cellsOf, ENGLISH, makeOrders } from '../browser/records/orders';
import { fixture, launch } from '../harness';

const PEERS = ['aria snapshot', 'Defuddle', 'page-agent'];
const PEER_LIMIT_MS = 30_000;

const dist = fixture('corpus');
process.env.CHROMIUM = await findOrInstall('chromium');
const playwright = await import('../corpus/lib/browser.mjs');
const { countTokens, median, peers, withinLimit } = await import('../corpus/lib/peers.mjs');

const whole = (number: number) => Math.round(number).toLocaleString('en');
function print(title: string, head: string[], rows: unknown[][]) {
  const lines = [head, head.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}

/** The median of five runs, or of fewer once they have taken three seconds. */
async function timed(run: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < 5 && times.reduce((sum, ms) => sum + ms, 0) < 3000) times.push(await run());
  return median(times);
}

const app = await launch();
await app.grant(app.serveFixture('corpus'));
await app.grant('https://scale.test');
const call = await pageCaller(app);

function resultOf(lookups) {
  const orders = lookups.flatMap(({ orders }) =>
    orders.map(({ facts }) =>
      Object.fromEntries(facts.map(({ label, value }) => [label, value.replaceAll('\n', ' ')])),
    ),
  );
  const searched = {
    rows: lookups.reduce((sum, { rows }) => sum + rows, 0),
    complete: lookups.every(({ complete }) => complete),
  };
  return { status: ['not_found', 'found'][orders.length] ?? 'multiple', orders, searched };
}

async function accuracy() {
  const right = { lookups: [] as boolean[], tables: [] as boolean[] };
  for (const { page, cases, tables } of corpus()) {
    const tab = await app.openCorpus(page);
    for (const { query, expect } of cases) {
      const frames = await call(tab.page.url(), 'search', query);
      right.lookups.push(faultsOf(expect, resultOf(frames.map(({ value }) => value))).length === 0);
    }
    for (const question of tables) {
      const frames = await call(tab.page.url(), 'queryTable', queryOf(question));
      right.tables.push(frames.some(({ value }) => value?.value === question.answer));
    }
    await tab.close();
  }
  print(
    'Corpus',
    ['Questions', 'Right'],
    Object.entries(right).map(([kind, all]) => [kind, `${all.filter(Boolean).length} of ${all.length}`]),
  );
}

/** Each peer gets a browser of its own, since one that runs past the limit cannot be stopped. */
async function timePeer(origin: string, file: string, name: string): Promise<number | undefined> {
  const browser = await playwright.launch();
  try {
    const tab = await playwright.open(browser, origin, file);
    await peers[name].prepare?.(tab);
    return await timed(async () => (await withinLimit(peers[name].run(tab), PEER_LIMIT_MS)).ms).catch(() => undefined);
  } finally {
    await browser.close();
  }
}

async function againstPeers() {
  const server = await playwright.serve(dist);
  const rows = [];
  const shares = [];
  for (const { page, cases } of corpus()) {
    const { query } = cases.find(({ tag, expect }) => tag === 'visible' && expect.status === 'found');
    const tab = await app.openCorpus(page);
    const glance = () => call(tab.page.url(), 'glance', [query]);
    const sumMs = (frames) => frames.reduce((sum, { ms }) => sum + ms, 0);
    const first = await glance();
    const ms = await timed(async () => sumMs(await glance()));
    const tokens = countTokens(JSON.stringify(resultOf(first.flatMap(({ value }) => value))));
    const pageTokens = countTokens(await tab.evaluate('document.body.innerText'));
    await tab.close();
    const others = [];
    for (const name of PEERS) others.push(await timePeer(server.origin, page, name));
    const lead = Math.min(...others.map((each) => each ?? PEER_LIMIT_MS)) / ms;
    const times = others.map((each) => (each ? whole(each) : `over ${whole(PEER_LIMIT_MS)}`));
    shares.push(tokens / pageTokens);
    rows.push([
      page.replace('.html', ''),
      whole(sumMs(first)),
      ms.toFixed(1),
      ...times,
      `${lead.toFixed(1)}×`,
      tokens,
      whole(pageTokens),
    ]);
  }
  server.close();
  print(
    'An order in the DOM (ms in the page; tokens are o200k)',
    ['Page', 'First call', 'Tabclerk', ...PEERS, 'Lead on the fastest', 'Tokens', 'innerText tokens'],
    rows,
  );
  console.log(`Median share of the innerText tokens: ${(median(shares) * 100).toFixed(1)}%\n`);
}

/** The least that a reader who scrolls must do: a screen, two frames, the text. */
const scrolling = (step: string, read: string) => `(async () => {
  const [box] = [...document.querySelectorAll('*')].filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY) && each.querySelector('[role=row]')).sort((a, b) => b.scrollHeight - a.scrollHeight);
  const start = performance.now();
  for (let top = 0; top < box.scrollHeight; top += ${step}) {
    box.scrollTop = top;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    ${read};
  }
  return performance.now() - start;
})()`;

const SCREEN_BY_SCREEN = scrolling('box.clientHeight - 50', 'box.innerText');
/** What the grid itself needs to draw every row once: the longest steps that skip none, and no reading. */
const DRAWING_ALONE = scrolling('box.clientHeight + 750', '');

async function virtualList() {
  const tab = await app.openCorpus('ag-grid');
  const rows = [];
  for (const [name, query] of [
    ['Tabclerk, every row', 'Emmett Prescott-Hale'],
    ['Tabclerk, an order near the end', 'ORD-14852'],
  ]) {
    const [{ value, ms }] = await call(tab.page.url(), 'search', query);
    rows.push([name, whole(ms), whole(value.rows)]);
  }
  rows.push(['Screen by screen', whole(await tab.evaluate(SCREEN_BY_SCREEN)), '5,000']);
  rows.push(['The grid drawing its rows, unread', whole(await tab.evaluate(DRAWING_ALONE)), 0]);
  await tab.close();
  print('The 5,000-row virtual grid', ['Reader', 'ms', 'Rows read'], rows);
}

async function scale() {
  const rows = [];
  for (const count of [1000, 10_000, 100_000]) {
    const html = page(plainTable(ENGLISH, makeOrders(count).map(cellsOf)));
    const tab = await app.openTab(`${app.serveHtml('scale.test', { [`/${count}`]: html })}/${count}`);
    await tab.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    const heap = async () => (await tab.page.metrics()).JSHeapUsedSize / 2 ** 20;
    const before = await heap();
    const [found] = await call(tab.page.url(), 'glance', ['ORD-1002']);
    const afterLookup = await heap();
    const [sum] = await call(tab.page.url(), 'queryTable', { op: 'sum', column: 'Total' });
    const { orders } = resultOf(found.value);
    rows.push([
      whole(count),
      whole(found.ms),
      whole(afterLookup - before),
      countTokens(JSON.stringify(orders)),
      whole(sum.ms),
      whole((await heap()) - before),
      whole(sum.value.rows),
    ]);
    await tab.close();
  }
  print(
    'A plain table, by size',
    ['Rows', 'Lookup ms', 'Heap MB', 'Order tokens', 'Sum ms', 'Heap MB', 'Rows summed'],
    rows,
  );
}

const parts = { corpus: accuracy, peers: againstPeers, virtual: virtualList, scale };
const asked = process.argv.slice(2).filter((name) => name in parts);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
} finally {
  await app.close();
}
