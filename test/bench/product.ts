// The whole product, from Enter in the popup or side panel to what the user sees. The mock model answers at once.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { builtExtension } from '../../scripts/lib/build';
import { page, plainTable } from '../browser/records/layouts';
import { cellsOf, ENGLISH, makeOrders } from '../browser/records/orders';
import { fixture, launchWithClaude, until, type View } from '../harness';
import { call } from '../mocks/anthropic';

const RUNS = 5;
const TURNS = 500;
const SIZES = [200, 2000];

fixture('corpus');
const { countTokens, median } = await import('../corpus/lib/peers.mjs');
const app = await launchWithClaude();
await app.grant('https://orders.test');

const whole = (number: number) => Math.round(number).toLocaleString('en');
function print(head: string[], rows: unknown[][]) {
  const lines = [head, head.map((_, column) => (column ? '--:' : '---')), ...rows];
  console.log(`${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`);
}

/** Milliseconds from Enter until the log shows `shown`. It asks for no role, which would turn on the accessibility tree. */
async function timeAnswer(chat: View, message: string, shown: string, { isCold = false, isNew = true } = {}) {
  if (isNew) await chat.page.click('[aria-label="New chat"]');
  if (isCold) await app.killWorker();
  return chat.page.evaluate(`(async ([message, shown]) => {
    const box = document.querySelector('textarea');
    const log = document.querySelector('[role=log]');
    const once = (holds) => new Promise((done) => {
      const check = () => holds() && (observer.disconnect(), done());
      const observer = new MutationObserver(check);
      observer.observe(log, { subtree: true, childList: true, characterData: true, attributes: true });
      check();
    });
    await once(() => log.ariaBusy !== 'true');
    box.value = message;
    box.dispatchEvent(new Event('input', { bubbles: true }));
    const start = performance.now();
    box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }));
    await once(() => log.textContent.includes(shown));
    const ms = performance.now() - start;
    await once(() => log.ariaBusy !== 'true');
    return ms;
  })(${JSON.stringify([message, shown])})`) as Promise<number>;
}

function features(orders) {
  const { id, name, email } = orders.at(-3);
  const byModel = (tool, input) => ({ message: 'Go', shown: 'Answered.', script: [[call(tool, input)], 'Answered.'] });
  return {
    "An order's card": { message: `Where is order ${id}?`, shown: email },
    'The same, worker stopped': { message: `Where is order ${id}?`, shown: email, isCold: true },
    'Lookup by name, and answer': byModel('lookup_order_on_page', { query: name }),
    'Table sum, and answer': byModel('query_table', { op: 'sum', column: 'Total' }),
    'Page read, and answer': byModel('read_page', {}),
  };
}

async function openOrders(count: number) {
  const orders = makeOrders(count);
  const origin = app.serveHtml('orders.test', page(plainTable(ENGLISH, orders.map(cellsOf))));
  return { orders, tab: await app.openTab(origin) };
}

async function throughTheChat() {
  const rows = new Map<string, string[]>();
  for (const place of ['popup', 'panel']) {
    for (const count of SIZES) {
      const { orders, tab } = await openOrders(count);
      const popup = await app.openPopup(tab);
      await popup.page.waitForSelector('textarea');
      const chat =
        place === 'popup' ? popup : await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
      await chat.page.waitForSelector('textarea');
      for (const [name, { message, shown, script = [], isCold }] of Object.entries(features(orders))) {
        const times = [];
        while (times.length < RUNS) {
          app.claude.script(...script);
          times.push(await timeAnswer(chat, message, shown, { isCold }));
        }
        rows.set(name, [...(rows.get(name) ?? []), whole(median(times))]);
      }
      await chat.close();
      await tab.close();
    }
  }
  const head = ['Popup', 'Panel'].flatMap((place) => SIZES.map((count) => `${place}, ${whole(count)} rows`));
  print(
    ['ms from Enter, median', ...head],
    [...rows].map(([name, cells]) => [name, ...cells]),
  );
}

async function tokens() {
  const rows = [];
  for (const count of [20, ...SIZES]) {
    const { orders, tab } = await openOrders(count);
    const { id, email } = orders.at(-3);
    const question = `Where is order ${id}?`;
    const pasted = countTokens(`${await tab.evaluate('document.body.innerText')}\n${question}`);
    const popup = await app.openPopup(tab);
    await popup.page.waitForSelector('textarea');
    app.claude.reset();
    await timeAnswer(popup, question, email);
    const [{ system, tools, messages }] = app.claude.requests;
    const [prefix, rest] = [countTokens(JSON.stringify([system, tools])), countTokens(JSON.stringify(messages))];
    rows.push([whole(count), app.claude.requests.length, whole(prefix + rest), whole(rest), whole(pasted)]);
    await tab.close();
  }
  print(['Rows', 'Requests', 'Input tokens, cold', 'Not cached, once warm', 'Pasting the page'], rows);
}

async function memory() {
  const { orders, tab } = await openOrders(SIZES[0]);
  const popup = await app.openPopup(tab);
  await popup.page.waitForSelector('textarea');
  await until('the worker', () => app.workerId());
  const worker = await (await app.browser.waitForTarget((each) => each.type() === 'service_worker')).createCDPSession();
  const rows = [];
  for (let turn = 1; turn <= TURNS; turn++) {
    const { id, email } = orders[turn % orders.length];
    app.claude.reset();
    const ms = await timeAnswer(popup, `Where is order ${id}?`, email, { isNew: turn % 50 === 1 });
    if (![10, 50, 250, TURNS].includes(turn)) continue;
    await worker.send('HeapProfiler.collectGarbage');
    rows.push([turn, ((await worker.send('Runtime.getHeapUsage')).usedSize / 2 ** 20).toFixed(1), whole(ms)]);
  }
  print(['Order questions, 50 to a chat', "Worker's heap, MB", 'Card, ms'], rows);
}

function bytes() {
  const read = (file: string) => readFileSync(`${builtExtension('chrome')}/${file}`);
  const withImports = (file: string, found = new Set<string>()) => {
    found.add(file);
    for (const [, name] of read(file)
      .toString()
      .matchAll(/(?:from|import) ?["']\.\/(?:assets\/)?([\w.-]+\.js)["']/g)) {
      if (!found.has(`assets/${name}`)) withImports(`assets/${name}`, found);
    }
    return found;
  };
  const scripts = [
    ['Worker, at start', [...withImports(app.manifest.background.service_worker)]],
    ...['frames', 'records', 'read', 'reply', 'act'].map((name) => [
      `Injected: ${name}`,
      [`src/page/${name}/script.js`],
    ]),
  ];
  const sizesOf = (files) => [Buffer.concat(files.map(read))].flatMap((code) => [code, gzipSync(code)]);
  print(
    ['Script', 'kB', 'Gzipped'],
    scripts.map(([name, files]) => [name, ...sizesOf(files).map(({ length }) => whole(length / 1000))]),
  );
}

const parts = { chat: throughTheChat, tokens, memory, bytes };
const asked = process.argv.slice(2).filter((name) => name in parts);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(parts)) await parts[name]();
} finally {
  await app.close();
}
