import assert from 'node:assert/strict';
import type { pageCaller } from '../browser/records/in-page';
import { resultOf } from '../browser/records/questions';
import { pages } from '../corpus/specs.mjs';
import type { Chromium, View } from '../harness';
import { median, print, repeat, whole } from './report';

const orders = pages.find(({ name }) => name === 'ag-grid').data.rows;
const cents = orders.map(({ total }) => Number(total.replace(/\D/g, '')));
const idsIn = (reply) => resultOf([reply]).orders.map((order) => order['Order ID']);
const cellsIn = ({ table: { columns, rows } }) =>
  rows.map((row) => ['Order ID', 'Email', 'Tax'].map((label) => row[columns.indexOf(label)]));

/** Times `steps` in the page, with `down` and `across` the boxes that scroll. */
const scrolling = (steps: string) => `(async () => {
  const scrollers = [...document.querySelectorAll('*')].filter((each) => /auto|scroll/.test(getComputedStyle(each).overflow) && each.querySelector('[role=gridcell]'));
  const [down] = scrollers.toSorted((a, b) => b.scrollHeight - b.clientHeight - a.scrollHeight + a.clientHeight);
  const [across] = scrollers.toSorted((a, b) => b.scrollWidth - b.clientWidth - a.scrollWidth + a.clientWidth);
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  ${steps}
  return performance.now() - start;
})()`;

/** A screen, two frames for the grid to draw it, the text. */
const PASS = `for (let top = 0; top < down.scrollHeight; top += down.clientHeight - 50) {
  down.scrollTop = top;
  await frame(); await frame();
  down.innerText;
}`;

const EVERY_COLUMN = `for (let left = 0; left < across.scrollWidth; left += across.clientWidth) {
  across.scrollLeft = left;
  ${PASS}
}`;

/** The floor for reading cells as displayed: the grid draws each cell once, in the longest steps, and nothing is read. */
const DRAWING_ALONE = `const root = document.querySelector('.ag-root-wrapper');
  root.style.width = root.offsetWidth + across.scrollWidth - across.clientWidth + 'px';
  down.scrollTop = down.clientHeight;
  for (let frames = 0; frames < 6; frames++) await frame();
  const tops = [...down.querySelectorAll('[role=row]:has([role=gridcell])')].map((row) => row.getBoundingClientRect().top);
  for (let top = 0; top < down.scrollHeight; top += Math.max(...tops) - Math.min(...tops)) {
    down.scrollTop = top;
    down.dispatchEvent(new Event('scroll'));
    await frame();
    await new Promise((done) => setTimeout(done));
  }`;

export async function virtualGrid(app: Chromium, call: Awaited<ReturnType<typeof pageCaller>>) {
  /** The median of three runs, each on a newly opened page. */
  const onGrid = async (read: (tab: View) => Promise<{ ms: number; rows: number }>) => {
    const runs = await repeat(3, async () => {
      const tab = await app.openCorpus('ag-grid');
      return read(tab).finally(() => tab.close());
    });
    return { ms: median(runs.map(({ ms }) => ms)), rows: runs[0].rows };
  };
  const lines = [];
  const scroll = async (name: string, steps: string) => {
    const { ms } = await onGrid(async (tab) => ({ ms: await tab.evaluate(scrolling(steps)), rows: 0 }));
    lines.push([name, whole(ms), '', '']);
    return ms;
  };
  const ask = async (
    name: string,
    handler: string,
    input: unknown,
    peerMs: number,
    expected,
    answerIn = (reply) => reply.value,
  ) => {
    const { ms, rows } = await onGrid(async (tab) => {
      const [{ value, ms }] = await call(tab.page.url(), handler, input);
      assert(value.complete || value.count === 1, `${name}: ${value.doubts}`);
      assert.deepEqual(answerIn(value), expected, name);
      return { ms, rows: value.rows };
    });
    lines.push([`Tabclerk, ${name}`, whole(ms), `${(peerMs / ms).toFixed(1)}×`, whole(rows)]);
  };

  const onePass = await scroll('Screen by screen, the first columns', PASS);
  const { customer } = orders[4120];
  const theirs = orders.filter((order) => order.customer === customer).map(({ id }) => id);
  await ask('a name in every row', 'search', customer, onePass, theirs, idsIn);
  await ask(
    'a sum of every row',
    'queryTable',
    { op: 'sum', column: 'Total' },
    onePass,
    cents.reduce((a, b) => a + b) / 100,
  );
  await ask('the highest total', 'queryTable', { op: 'max', column: 'Total' }, onePass, Math.max(...cents) / 100);
  await ask('an order near the end', 'search', orders[4993].id, onePass, [orders[4993].id], idsIn);
  const everyColumn = await scroll('Screen by screen, every column', EVERY_COLUMN);
  await ask(
    'every cell of every row',
    'queryTable',
    { op: 'list' },
    everyColumn,
    orders.map(({ id, email, tax }) => [id, email, tax]),
    cellsIn,
  );
  await scroll('The grid drawing every cell, with no reader', DRAWING_ALONE);
  console.log('### The 5,000-row virtual grid\n');
  print(['Reader', 'ms', 'Lead', 'Rows read'], lines);
}
