// Scores lookups and table questions on a real Vendure admin with 3,000 orders, on the last build.
// Usage: tsx test/bench/real-admin.ts [WORD]...   Only the questions whose name holds a WORD.
// Each question's page and result are saved in artifacts/real-admin.
import { execSync, fork } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';
import { callAll, lookup, table } from '../browser/records/calls';
import { judge } from '../browser/records/judge';
import { queryOf } from '../browser/records/questions';
import { launchWithClaude, until, type View } from '../harness';

const SHOP = path.join(ROOT, 'test/real-admin');
const SNAPSHOTS = path.join(ROOT, 'artifacts/real-admin');

/** The admin keeps its search box folded away until the user opens it. */
type Start = { route: string; isSearchOpen?: boolean };
const LIST: Start = { route: 'orders' };
const SEARCHABLE: Start = { route: 'orders', isSearchOpen: true };

type Order = { id: number; code: string; state: string; cents: number; name: string; email: string };

const money = (cents: number) => (cents / 100).toLocaleString('en-US', { style: 'currency', currency: 'USD' });

function questionsAbout(orders: Order[]) {
  const ofCustomer = ({ email }: Order) => orders.filter((order) => order.email === email);
  const buyerOf = (count: number) => orders.slice(1500).find((order) => ofCustomer(order).length === count) as Order;
  const [near, deep, once, thrice] = [orders[3], orders[2400], buyerOf(1), buyerOf(3)];
  const found = ({ code, name, cents }: Order) => ({
    status: 'found',
    pairs: { Code: code, Customer: name, Total: money(cents) },
  });
  const inDetail = { status: 'found', pairs: { Order: deep.code }, values: [deep.name, money(deep.cents)] };
  const find = (name: string, page: Start, query: string, expect: object) => ({
    name,
    page,
    call: lookup(query),
    expect,
  });
  const ask = (name: string, page: Start, query, answer: number) => ({
    name,
    page,
    call: table(queryOf(query)),
    answer,
  });
  const shipped = orders.filter(({ state }) => state === 'Shipped');
  const where = { State: 'Shipped' };
  const sum = shipped.reduce((cents, order) => cents + order.cents, 0) / 100;
  const filtered = { route: 'orders?perPage=100&filters=state:Shipped', isSearchOpen: true };
  const cancelled = orders.find(({ state }) => state === 'Cancelled') as Order;
  const detail = { route: `orders/${deep.id}` };
  const three = { status: 'multiple', values: ofCustomer(thrice).map(({ code }) => code) };
  return [
    find('Code on the first page', LIST, near.code, found(near)),
    find('Code on the second page', LIST, orders[14].code, found(orders[14])),
    find('Code deep in the list', LIST, deep.code, found(deep)),
    find('Detail page, its code', detail, deep.code, inDetail),
    find('Detail page, another code', detail, near.code, { status: 'not_found' }),
    find('Search open: code', SEARCHABLE, deep.code, found(deep)),
    find('Search open: lower case', SEARCHABLE, orders[1700].code.toLowerCase(), found(orders[1700])),
    find('Search open: from page 3', { ...SEARCHABLE, route: 'orders?page=3' }, deep.code, found(deep)),
    ask('Sum, 100 a page', { route: 'orders?perPage=100' }, { op: 'sum', column: 'Total', where }, sum),
    find('Search open: full name', SEARCHABLE, thrice.name, three),
    find('Search open: absent code', SEARCHABLE, 'ZZ9PZZ4ALPHA7Q2X', { status: 'not_found' }),
    find('Filtered out', filtered, cancelled.code, found(cancelled)),
    find('Email, 100 a page', { route: 'orders?perPage=100' }, once.email, found(once)),
    ask('Count, 10 a page', LIST, { op: 'count', where }, shipped.length),
  ];
}

/** What the user sees. The admin writes `page=1` into its address, which means the same as no page. */
const viewOf = (tab: View) =>
  tab.evaluate(() =>
    JSON.stringify({
      path: location.pathname,
      page: new URLSearchParams(location.search).get('page') ?? '1',
      rows: [...document.querySelectorAll('tbody tr')].map((row) => row.textContent),
      fields: [...document.querySelectorAll<HTMLInputElement>('input, select')].map(({ value }) => value),
      scroll: [...document.querySelectorAll('*')].map(({ scrollTop }) => scrollTop).filter(Boolean),
    }),
  );

/** The admin remembers this choice across loads. */
const setSearchOpen = (tab: View, isOpen = false) =>
  tab.evaluate((isOpen) => {
    if (document.querySelector(`.filter-row-wrapper${isOpen ? '.hidden' : ':not(.hidden)'}`))
      document.querySelector<HTMLElement>('.toggle-search-filter-row')?.click();
  }, isOpen);

// Output goes to stderr, since a benchmark's stdout is its table.
if (!existsSync(path.join(SHOP, 'node_modules')))
  execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd: SHOP, stdio: ['ignore', 2, 2] });
const shop = fork('shop.mjs', { cwd: SHOP, execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
const started = new Promise<{ port: number; orders: Order[] }>((resolve, reject) => {
  shop.once('message', resolve).once('exit', () => reject(new Error('The shop did not start.')));
});
const app = await launchWithClaude();
try {
  const { port, orders } = await started;
  const words = process.argv.slice(2).map((word) => word.toLowerCase());
  const questions = questionsAbout(orders).filter(
    ({ name }) => !words.length || words.some((word) => name.toLowerCase().includes(word)),
  );
  if (!questions.length) throw new Error(`No question's name holds ${words.join(' or ')}.`);

  let operations: string[] = [];
  const origin = app.serve('shop.test', async (request) => {
    const { pathname, search } = new URL(request.url);
    const body = request.body ? await request.text() : undefined;
    if (body) operations.push(JSON.parse(body).query);
    const headers = [...request.headers].filter(([name]) => /^(authorization|content-type|vendure-)/.test(name));
    return fetch(`http://127.0.0.1:${port}${pathname}${search}`, { method: request.method, headers, body });
  });
  const tab = await app.openTab(`${origin}/admin/login`, 'input[type=password]');
  await tab.page.type('input[name=username]', 'clerk');
  await tab.page.type('input[type=password]', 'made-up-shop');
  await tab.page.keyboard.press('Enter');
  await until('the dashboard', () => !tab.page.url().includes('login'), 90_000);

  const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
  printRow('Question', 'Verdict', 'Seconds', 'Rows read', 'Requests', 'Mutations', 'Page put back');
  printRow('---', '---', '---:', '---:', '---:', '---:', '---');
  mkdirSync(SNAPSHOTS, { recursive: true });
  let right = 0;
  let open: Start | undefined;
  for (const question of questions) {
    const file = path.join(SNAPSHOTS, question.name.toLowerCase().replace(/\W+/g, '-'));
    if (open !== question.page) {
      await tab.page.goto(`${origin}/admin/${question.page.route}`, { timeout: 90_000 });
      await until(
        'the orders',
        () => tab.evaluate(() => /\$\d/.test(document.querySelector('tbody')?.textContent ?? '')),
        90_000,
      );
      await setSearchOpen(tab, question.page.isSearchOpen);
      writeFileSync(`${file}.html`, await tab.page.content());
    }
    const before = await viewOf(tab);
    operations = [];
    const start = performance.now();
    const [result] = await callAll(app, tab, [question.call]);
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const isBack = await until('the page', async () => (await viewOf(tab)) === before, 5000).catch(() => false);
    open = isBack ? question.page : undefined;
    const mutations = operations.filter((query) => /^\s*mutation\b/m.test(query)).length;
    const { verdict, faults } = judge(question, result);
    if (verdict === 'Right') right++;
    if (mutations || !isBack) process.exitCode = 1;
    printRow(
      question.name,
      verdict,
      seconds,
      result?.searched?.rows ?? '–',
      operations.length,
      mutations,
      isBack ? 'Yes' : 'No',
    );
    const after = await viewOf(tab);
    writeFileSync(`${file}.json`, JSON.stringify({ question, faults, result, before, after }, null, 2));
  }
  printRow('**All**', `${right} of ${questions.length}`, '', '', '', '', '');
} finally {
  shop.kill();
  await app.close();
}
