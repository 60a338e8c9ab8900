// Usage: tsx test/bench/lookup.ts [corpus] [peers] [virtual] [scale]   (default: all four)
import { findOrInstall } from '../../scripts/lib/programs';
import { pageCaller } from '../browser/records/in-page';
import { corpus, faultsOf, queryOf } from '../browser/records/judge';
import { page, plainTable } from '../browser/records/layouts';
import { cellsOf, ENGLISH, makeOrders } from '../browser/records/orders';
import { fixture, launch, type View } from '../harness';
import { median, print as printTable, repeat, whole } from './report';

const PEERS = ['aria snapshot', 'Defuddle', 'page-agent'];
const PEER_LIMIT_MS = 30_000;

const dist = fixture('corpus');
process.env.CHROMIUM = await findOrInstall('chromium');
const playwright = await import('../corpus/lib/browser.mjs');
const { countTokens, peers, withinLimit } = await import('../corpus/lib/peers.mjs');

function print(title: string, head: string[], rows: unknown[][]) {
  console.log(`### ${title}\n`);
  printTable(head, rows);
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
const SCREEN_BY_SCREEN = `(async () => {
  const [box] = [...document.querySelectorAll('*')].filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY) && each.querySelector('[role=row]')).sort((a, b) => b.scrollHeight - a.scrollHeight);
  const start = performance.now();
  for (let top = 0; top < box.scrollHeight; top += box.clientHeight - 50) {
    box.scrollTop = top;
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    box.innerText;
  }
  return performance.now() - start;
})()`;

/** The median of three runs, each on a newly opened page. */
async function onGrid(read: (tab: View) => Promise<{ ms: number; rows: number }>) {
  const runs = await repeat(3, async () => {
    const tab = await app.openCorpus('ag-grid');
    return read(tab).finally(() => tab.close());
  });
  return { ms: median(runs.map(({ ms }) => ms)), rows: runs[0].rows };
}

async function virtualList() {
  const peer = await onGrid(async (tab) => ({ ms: await tab.evaluate(SCREEN_BY_SCREEN), rows: 5000 }));
  const rows = [['Screen by screen', whole(peer.ms), '', whole(peer.rows)]];
  for (const [name, handler, input] of [
    ['Tabclerk, a name in every row', 'search', 'Emmett Prescott-Hale'],
    ['Tabclerk, a sum of every row', 'queryTable', { op: 'sum', column: 'Total' }],
    ['Tabclerk, the highest total', 'queryTable', { op: 'max', column: 'Total' }],
    ['Tabclerk, every cell of every row', 'queryTable', { op: 'list' }],
    ['Tabclerk, an order near the end', 'search', 'ORD-14852'],
  ] as const) {
    const own = await onGrid(async (tab) => {
      const [{ value, ms }] = await call(tab.page.url(), handler, input);
      return { ms, rows: value.rows };
    });
    rows.push([name, whole(own.ms), `${(peer.ms / own.ms).toFixed(1)}×`, whole(own.rows)]);
  }
  print('The 5,000-row virtual grid', ['Reader', 'ms', 'Lead', 'Rows read'], rows);
}

async function scale() {
  const rows = [];
  for (const count of [1000, 10_000, 25_000, 50_000, 100_000, 200_000]) {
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
