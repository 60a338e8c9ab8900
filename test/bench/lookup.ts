// Usage: tsx test/bench/lookup.ts [corpus] [peers] [virtual] [scale] [crowded] [PAGE]...   (default: all)
import assert from 'node:assert/strict';
import { findOrInstall } from '../../scripts/lib/programs';
import { pageCaller } from '../browser/records/in-page';
import { faultsOf } from '../browser/records/judge';
import { each, page, plainTable } from '../browser/records/layouts';
import { cellsOf, ENGLISH, makeOrders, recordOf, sumOf } from '../browser/records/orders';
import { resultOf, scoreInPage } from '../browser/records/questions';
import { pages as corpus } from '../corpus/specs.mjs';
import { fixture, launch, type View } from '../harness';
import { median, print as printTable, whole } from './report';
import { virtualGrid } from './virtual-grid';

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

const TABS = 5;
const CALLS = 5;

interface Timing {
  first: number;
  ms: number;
}

/** Five calls on a newly opened page, the first included; fewer once they have taken three seconds. */
async function timed(run: () => Promise<number>): Promise<Timing> {
  const times: number[] = [];
  while (times.length < CALLS && times.reduce((sum, ms) => sum + ms, 0) < 3000) times.push(await run());
  return { first: times[0], ms: median(times) };
}

/** One page's times swing by half from tab to tab, so every reader gets several, in turn. A slow one gets one. */
async function inTurns(readers: (() => Promise<Timing | undefined>)[]): Promise<(Timing | undefined)[]> {
  const timings = readers.map(() => [] as (Timing | undefined)[]);
  for (let turn = 0; turn < TABS; turn++)
    for (const [place, read] of readers.entries())
      if (timings[place].every((timing) => timing && timing.ms < 500)) timings[place].push(await read());
  return timings.map((all) =>
    all.includes(undefined)
      ? undefined
      : { first: median(all.map(({ first }) => first)), ms: median(all.map(({ ms }) => ms)) },
  );
}

const app = await launch();
await app.grant(app.serveFixture('corpus'));
await app.grant('https://scale.test');
const call = await pageCaller(app);

async function accuracy() {
  const right = { lookups: [] as boolean[], tables: [] as boolean[] };
  for (const page of corpus) {
    const tab = await app.openCorpus(page.name);
    const isRight = (await scoreInPage(call, tab, page)).map(({ verdict }) => verdict === 'Right');
    right.lookups.push(...isRight.slice(0, page.cases.length));
    right.tables.push(...isRight.slice(page.cases.length));
    await tab.close();
  }
  print(
    'Corpus',
    ['Questions', 'Right'],
    Object.entries(right).map(([kind, all]) => [kind, `${all.filter(Boolean).length} of ${all.length}`]),
  );
}

let peersBrowser = await playwright.launch();

/** Undefined past the limit. Such a peer cannot be stopped, so its browser is replaced. */
async function timePeer(origin: string, file: string, name: string): Promise<Timing | undefined> {
  const tab = await playwright.open(peersBrowser, origin, file);
  await peers[name].prepare?.(tab);
  try {
    const timing = await timed(async () => (await withinLimit(peers[name].run(tab), PEER_LIMIT_MS)).ms);
    await tab.close();
    return timing;
  } catch (error) {
    if (!/^over \d+ s$/.test(error.message)) throw error;
    await peersBrowser.close();
    peersBrowser = await playwright.launch();
    return undefined;
  }
}

async function againstPeers() {
  const server = await playwright.serve(dist);
  const rows = [];
  const shares = [];
  const named = corpus.filter(({ name }) => process.argv.includes(name));
  for (const { name: page, cases, mentions } of named.length > 0 ? named : corpus) {
    const { query, expect } = cases.find(({ tag, expect }) => tag === 'visible' && expect.status === 'found');
    let [tokens, pageTokens] = [0, 0];
    let remembered: object | undefined;
    const timeOwn = async (site = {}) => {
      const tab = await app.openCorpus(page);
      let frames = [];
      const timing = await timed(async () => {
        frames = await call(tab.page.url(), 'glance', [query], site);
        return frames.reduce((sum, { ms }) => sum + ms, 0);
      });
      const result = resultOf(frames.flatMap(({ value }) => value));
      assert.deepEqual(faultsOf(expect, result, mentions), [], page);
      remembered ??= frames.flatMap(({ value }) => value).find(({ recipe }) => recipe)?.recipe;
      tokens ||= countTokens(JSON.stringify(result));
      pageTokens ||= countTokens(await tab.evaluate('document.body.innerText'));
      await tab.close();
      return timing;
    };
    const [own, known, ...others] = await inTurns([
      timeOwn,
      () => timeOwn({ remembered }),
      ...PEERS.map((name) => () => timePeer(server.origin, `${page}.html`, name)),
    ]);
    const leadIn = (kind: keyof Timing, timing = own) =>
      `${(Math.min(...others.map((each) => each?.[kind] ?? PEER_LIMIT_MS)) / timing[kind]).toFixed(1)}×`;
    const times = others.map((each) => (each ? whole(each.ms) : `over ${whole(PEER_LIMIT_MS)}`));
    shares.push(tokens / pageTokens);
    rows.push([
      page,
      own.ms.toFixed(1),
      ...times,
      leadIn('ms'),
      whole(own.first),
      leadIn('first'),
      whole(known.first),
      leadIn('first', known),
      tokens,
      whole(pageTokens),
    ]);
  }
  server.close();
  print(
    'An order in the DOM (ms in the page; tokens are o200k)',
    [
      'Page',
      'Tabclerk',
      ...PEERS,
      'Lead on the fastest',
      'First call',
      'Its lead',
      'On a known site',
      'Its lead',
      'Tokens',
      'innerText tokens',
    ],
    rows,
  );
  console.log(`Median share of the innerText tokens: ${(median(shares) * 100).toFixed(1)}%\n`);
}

/** A page call's result, and how much of its time the browser spent collecting garbage. */
async function profiled(tab: View, handler: string, input: unknown) {
  const session = await tab.page.createCDPSession();
  await session.send('Profiler.enable');
  await session.send('Profiler.start');
  const [result] = await call(tab.page.url(), handler, input);
  const { nodes, samples, timeDeltas } = (await session.send('Profiler.stop')).profile;
  const collector = nodes.find(({ callFrame }) => callFrame.functionName === '(garbage collector)');
  const microseconds = timeDeltas.filter((_, place) => samples[place] === collector?.id);
  return { ...result, collectingMs: microseconds.reduce((sum, each) => sum + each, 0) / 1000 };
}

async function scale() {
  const rows = [];
  for (const count of [1000, 10_000, 25_000, 50_000, 100_000, 200_000]) {
    const all = makeOrders(count);
    const html = page(plainTable(ENGLISH, all.map(cellsOf)));
    const tab = await app.openTab(`${app.serveHtml('scale.test', { [`/${count}`]: html })}/${count}`);
    await tab.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    const heap = async () => (await tab.page.metrics()).JSHeapUsedSize / 2 ** 20;
    const before = await heap();
    const found = await profiled(tab, 'glance', ['ORD-1002']);
    const afterLookup = await heap();
    const sum = await profiled(tab, 'queryTable', { op: 'sum', column: 'Total' });
    const { orders } = resultOf(found.value);
    assert.deepEqual([orders, sum.value.value], [[recordOf(all.at(-2))], sumOf(all)]);
    rows.push([
      whole(count),
      whole(found.ms),
      whole(found.collectingMs),
      whole(afterLookup - before),
      countTokens(JSON.stringify(orders)),
      whole(sum.ms),
      whole(sum.collectingMs),
      whole((await heap()) - before),
    ]);
    await tab.close();
  }
  print(
    'A plain table, by size',
    ['Rows', 'Lookup ms', 'Collecting', 'Heap MB', 'Order tokens', 'Sum ms', 'Collecting', 'Heap MB'],
    rows,
  );
}

/** The longest time for which the page could run no task of its own while `work` ran. */
async function longestTask(tab: View, work: () => Promise<unknown>): Promise<number> {
  await tab.evaluate(`{ window.longest = 0; let last = performance.now();
    window.ticks = setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now(); }); }`);
  await work();
  return tab.evaluate('new Promise((done) => setTimeout(() => { clearInterval(ticks); done(longest); }, 10))');
}

async function crowded() {
  const open = async (name: string, body: string) => {
    const tab = await app.openTab(`${app.serveHtml('scale.test', { [`/${name}`]: page(body) })}/${name}`);
    await tab.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    return tab;
  };
  const orders = makeOrders(60);
  const tableOf = (some) => plainTable(ENGLISH, some.map(cellsOf));
  const many = (count: number, render: (n: number) => string) => each([...Array(count).keys()], render);
  const note = (n: number) => `<div><b>Note ${n}</b><p>Written by <a href="#">Sam</a> on <i>3 May</i></p></div>`;
  const crowds = {
    'one feed': `<div>${many(10_000, note)}</div>`,
    'nested sections': many(
      20,
      (a) => `<section>${many(20, (b) => `<div>${many(25, (c) => note(a * 500 + b * 25 + c))}</div>`)}</section>`,
    ),
    'one flat box': `<div>${many(50_000, (n) => `<span>tag ${n} </span>`)}</div>`,
  };
  const rows = [];
  for (const [name, crowd] of Object.entries(crowds)) {
    const runs = [];
    for (let turn = 0; turn < 3; turn++) {
      const tab = await open('crowd', tableOf(orders.slice(0, 50)) + crowd);
      let ms = 0;
      const longest = await longestTask(tab, async () => {
        const [reply] = await call(tab.page.url(), 'glance', ['ORD-1030']);
        assert.equal(resultOf(reply.value).orders[0].Total, orders[30].total);
        ms = reply.ms;
      });
      runs.push({ ms, longest });
      await tab.close();
    }
    rows.push([name, ...['longest', 'ms'].map((key) => whole(median(runs.map((run) => run[key]))))]);
  }
  print(
    'A list of 50 rows among 50,000 other elements, first call',
    ['The others', 'Longest task ms', 'Whole lookup ms'],
    rows,
  );

  const sums = [];
  for (const tables of [1, 20]) {
    const size = orders.length / tables;
    const tab = await open(
      `tables-${tables}`,
      many(tables, (n) => `<h3>Batch ${n}</h3>${tableOf(orders.slice(n * size, (n + 1) * size))}`),
    );
    const { ms } = await timed(async () => {
      const [reply] = await call(tab.page.url(), 'queryTable', { op: 'sum', column: 'Total' });
      assert.deepEqual([reply.value.value, reply.value.complete], [sumOf(orders), true]);
      return reply.ms;
    });
    sums.push([tables, ms]);
    await tab.close();
  }
  print(
    'A sum over 60 rows',
    ['Tables', 'ms', 'Against one'],
    sums.map(([tables, ms]) => [tables, whole(ms), `${(ms / sums[0][1]).toFixed(1)}×`]),
  );
}

const parts = { corpus: accuracy, peers: againstPeers, virtual: () => virtualGrid(app, call), scale, crowded };
const asked = process.argv.slice(2).filter((name) => name in parts);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
} finally {
  await peersBrowser.close();
  await app.close();
}
