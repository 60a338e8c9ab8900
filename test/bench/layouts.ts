// Scores the lookups and table questions of test/layouts, on the last build. Its README has the options.
// Usage: tsx test/bench/layouts.ts [PAGE | static | library]... [--popup | --firefox] [--corpus] [--check]
import { parseArgs } from 'node:util';
import { pageCaller } from '../browser/records/in-page';
import { doubtedShare, MOST_DOUBTED, type Score, VERDICTS } from '../browser/records/judge';
import { doubtsIn, missesIn, READY, scoreInChat, scoreInPage } from '../browser/records/questions';
import { launchFirefox, launchWithClaude, withClaude } from '../harness';
import { serveStatic } from '../layouts/serve.mjs';
import { isStatic, loadPages, names } from '../layouts/specs.mjs';

const flag = { type: 'boolean' } as const;
const { values: options, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { popup: flag, firefox: flag, corpus: flag, check: flag },
});

const all = options.corpus ? (await import('../corpus/specs.mjs')).pages : await loadPages(names);
const isInMemory = ({ name }) => !options.corpus && isStatic(name);
const isCalled = (page, word: string) => [page.name, isInMemory(page) ? 'static' : 'library'].includes(word);
const unknown = words.filter((word) => !all.some((page) => isCalled(page, word)));
if (unknown.length) throw new Error(`No page is called ${unknown.join(', ')}.`);
const pages = all.filter((page) => !words.length || words.some((word) => isCalled(page, word)));

const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const tally = (some: Score[]) => [
  ...VERDICTS.map((kind) => some.filter(({ verdict }) => verdict === kind).length),
  some.filter(({ hasDoubt }) => hasDoubt).length,
];

const scores = [];
const app = await (options.firefox ? withClaude(await launchFirefox()) : launchWithClaude());
try {
  const inMemory = await serveStatic(app, pages.filter(isInMemory));
  const built = pages.every(isInMemory) ? undefined : app.serveFixture(options.corpus ? 'corpus' : 'layouts');
  let score = (tab, page) => scoreInChat(app, tab, page);
  if (!options.popup && !options.firefox) {
    for (const origin of built ? [inMemory, built] : [inMemory]) await app.grant(origin);
    const call = await pageCaller(app);
    score = (tab, page) => scoreInPage(call, tab, page);
  }

  printRow('Page', ...VERDICTS, 'With a doubt');
  printRow('---', '---:', '---:', '---:', '---:');
  for (const page of pages) {
    const tab = await app.openTab(`${isInMemory(page) ? inMemory : built}/${page.name}.html`, READY);
    const ofPage = await score(tab, page);
    scores.push(...ofPage);
    printRow(page.name, ...tally(ofPage));
    await tab.close();
  }
  const [right, honest, wrong, doubted] = tally(scores);
  const share = doubtedShare(scores);
  const rightOfAll = `${right} of ${scores.length} (${percent(right / scores.length)})`;
  printRow('**All**', rightOfAll, honest, wrong, `${doubted} (${percent(share)})`);
  if (options.check && (right < scores.length || share > MOST_DOUBTED)) process.exitCode = 1;
} finally {
  console.log();
  for (const line of [...missesIn(scores), ...doubtsIn(scores)]) console.log(`- ${line}`);
  await app.close();
}
