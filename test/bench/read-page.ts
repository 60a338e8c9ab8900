// read_page on the corpus and on long tables, through the popup. Run alone: npx tsx test/bench/read-page.ts
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ask, fixture, launchWithClaude, type View } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { median, print, repeat, whole } from './report';

const RUNS = 3;
const cases = JSON.parse(readFileSync(path.join(fixture('corpus'), 'cases.json'), 'utf8'));
const bare = (text: string) => text.replace(/\]\([^)]*\)|[[\s]/g, '');
const table = [];
const app = await launchWithClaude();

/** Timed from the model's call to the request that carries its result. */
async function read(popup: View, input = {}) {
  const result = { text: '', ms: 0 };
  app.claude.script(
    () => {
      result.ms = performance.now();
      return [call('read_page', input)];
    },
    (body) => {
      Object.assign(result, { ms: performance.now() - result.ms, text: resultsIn(body)[0].content });
      return 'Done.';
    },
  );
  await ask(popup, 'Read it.');
  await popup.click('button', 'New chat');
  return result;
}

async function measure(name: string, tab: View, wanted: { query: string; expect: { values: string[] } }[]) {
  const popup = await app.openPopup(tab);
  const readings = await repeat(RUNS, () => read(popup));
  const { text } = readings[0];
  const size = text.length + Number(/(\d+) characters are left/.exec(text)?.[1] ?? 0);
  const narrowed = [];
  for (const { query, expect } of wanted) {
    const { text } = await read(popup, { query });
    narrowed.push({ size: text.length, isRight: expect.values.every((value) => bare(text).includes(bare(value))) });
  }
  const innerText = await tab.evaluate('document.body.innerText.length');
  const right = `${narrowed.filter(({ isRight }) => isRight).length}/${narrowed.length}`;
  const figures = [innerText, size, median(readings.map(({ ms }) => ms)), median(narrowed.map((it) => it.size))];
  table.push([name, ...figures.map(whole), right]);
  await tab.close();
}

try {
  const visible = cases.filter(({ tag, expect }) => tag === 'visible' && expect.status === 'found');
  for (const page of new Set<string>(visible.map(({ page }) => page))) {
    await measure(
      page.replace('.html', ''),
      await app.openCorpus(page),
      visible.filter((it) => it.page === page),
    );
  }
  for (const count of [2000, 20_000]) {
    const rows = Array.from(
      { length: count },
      (_, n) => `<tr><td><a href=/${n}>W-${n}</a><td>Buyer ${n % 97}<td>Sent<td>$${n}.50<td><button>Refund</button>`,
    );
    const tab = await app.openTab(
      app.serveHtml('long.test', `<table><tr><th>No.<th>Buyer<th>State<th>Sum<th>${rows.join('')}</table>`),
    );
    await measure(`${count} rows with controls`, tab, [{ query: 'W-1480', expect: { values: ['$1480.50'] } }]);
  }
} finally {
  await app.close();
}

print(
  ['Page', 'innerText, characters', 'read_page, characters', 'ms', 'With a query, characters', 'Query holds the order'],
  table,
);
