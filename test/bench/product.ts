// The whole product, from Enter in the popup or side panel to what the user sees. The mock model answers at once.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtExtension } from '../../scripts/lib/build';
import { page, plainTable } from '../browser/records/layouts';
import { cellsOf, ENGLISH, makeOrders, sumOf } from '../browser/records/orders';
import { fixture, launchWithClaude } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { openChat, PLACES, timeAnswer } from './chat';
import { Columns, median, print, repeat, whole } from './report';

const RUNS = 5;
const TURNS = 500;
const SIZES = [200, 2000];

fixture('corpus');
const { countTokens } = await import('../corpus/lib/peers.mjs');
const app = await launchWithClaude();
await app.grant('https://orders.test');

function features(orders) {
  const { id, name, email } = orders.at(-3);
  const byModel = (tool, input, holds) => ({
    message: 'Go',
    shown: 'Answered.',
    script: [[call(tool, input)], 'Answered.'],
    holds,
  });
  return {
    "An order's card": { message: `Where is order ${id}?`, shown: email },
    'The same, worker stopped': { message: `Where is order ${id}?`, shown: email, isCold: true },
    'Lookup by name, and answer': byModel('lookup_order_on_page', { query: name }, email),
    'Table sum, and answer': byModel('query_table', { op: 'sum', column: 'Total' }, `"value":${sumOf(orders)},`),
    'Page read, and answer': byModel('read_page', {}, orders[0].email),
  };
}

async function openOrders(count: number) {
  const orders = makeOrders(count);
  const origin = app.serveHtml('orders.test', page(plainTable(ENGLISH, orders.map(cellsOf))));
  return { orders, tab: await app.openTab(origin) };
}

async function throughTheChat() {
  const table = new Columns();
  for (const place of PLACES) {
    for (const count of SIZES) {
      const { orders, tab } = await openOrders(count);
      const chat = await openChat(app, tab, place);
      for (const [name, { script = [], holds, ...question }] of Object.entries(features(orders))) {
        const times = await repeat(RUNS, async () => {
          app.claude.script(...script);
          const ms = await timeAnswer(app, chat, question);
          if (holds) assert(resultsIn(app.claude.requests.at(-1))[0].content.includes(holds), name);
          return ms;
        });
        table.set(name, `${place}, ${whole(count)} rows`, whole(median(times)));
      }
      await chat.close();
      await tab.close();
    }
  }
  table.print('ms from Enter, median');
}

async function tokens() {
  const rows = [];
  for (const count of [20, ...SIZES]) {
    const { orders, tab } = await openOrders(count);
    const { id, email } = orders.at(-3);
    const question = `Where is order ${id}?`;
    const pasted = countTokens(`${await tab.evaluate('document.body.innerText')}\n${question}`);
    const popup = await openChat(app, tab, 'Popup');
    app.claude.reset();
    await timeAnswer(app, popup, { message: question, shown: email });
    const [{ system, tools, messages }] = app.claude.requests;
    const [prefix, rest] = [countTokens(JSON.stringify([system, tools])), countTokens(JSON.stringify(messages))];
    rows.push([whole(count), app.claude.requests.length, whole(prefix + rest), whole(rest), whole(pasted)]);
    await tab.close();
  }
  print(['Rows', 'Requests', 'Input tokens, cold', 'Not cached, once warm', 'Pasting the page'], rows);
}

async function memory() {
  const { orders, tab } = await openOrders(SIZES[0]);
  const popup = await openChat(app, tab, 'Popup');
  const worker = await app.debugWorker();
  const rows = [];
  for (let turn = 1; turn <= TURNS; turn++) {
    const { id, email } = orders[turn % orders.length];
    app.claude.reset();
    const ms = await timeAnswer(app, popup, { message: `Where is order ${id}?`, shown: email, isNew: turn % 50 === 1 });
    if (![10, 50, 250, TURNS].includes(turn)) continue;
    await worker.send('HeapProfiler.collectGarbage');
    rows.push([turn, ((await worker.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1), whole(ms)]);
  }
  print(['Order questions, 50 to a chat', "Worker's heap, MB", 'Card, ms'], rows);
}

function bytes() {
  const scripts = [
    ['Worker, at start', app.manifest.background.service_worker],
    ...['frames', 'records', 'read', 'reply', 'act'].map((name) => [`Injected: ${name}`, `src/page/${name}/script.js`]),
  ];
  const sizesOf = (code: Buffer) => [code, gzipSync(code)].map(({ length }) => whole(length / 1000));
  print(
    ['Script', 'kB', 'Gzipped'],
    scripts.map(([name, file]) => [name, ...sizesOf(readFileSync(`${builtExtension('chrome')}/${file}`))]),
  );
}

const parts = { chat: throughTheChat, tokens, memory, bytes };
const asked = process.argv.slice(2).filter((name) => name in parts);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
} finally {
  await app.close();
}
