// Scores lookups and table questions through the real popup, on the last build.
// Usage: tsx test/bench/unseen.ts [ROUND | PAGE]... [--fixture corpus] [--firefox]
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { callAll, lookup, table } from '../browser/records/calls';
import { faultsOf, queryOf } from '../browser/records/judge';
import { fixture, launchFirefox, launchWithClaude, withClaude } from '../harness';

const VERDICTS = ['Right', 'Honest miss', 'Confidently wrong'];

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: { fixture: { type: 'string', default: 'unseen' }, firefox: { type: 'boolean' } },
});
const read = (file: string) => JSON.parse(readFileSync(path.join(fixture(options.fixture), file), 'utf8'));
const questions = [...read('cases.json'), ...read('tables.json')];
const all = [...new Set<string>(questions.map(({ page }) => page))].map((page) => {
  const asked = questions.filter((each) => each.page === page);
  return { page, asked, name: path.parse(page).name, round: String(asked[0].round ?? '–') };
});
const unknown = chosen.filter((word) => !all.some(({ name, round }) => word === name || word === round));
if (unknown.length) throw new Error(`No round or page is called ${unknown.join(', ')}.`);
const pages = all.filter(({ name, round }) => !chosen.length || chosen.includes(name) || chosen.includes(round));

/** A label that CSS shows in capitals is right in either case. */
function lookupFaults({ pairs = {}, ...expected }, result): string[] {
  const labels = Object.keys(result.orders?.[0] ?? {});
  const asReturned = Object.entries(pairs).map(([label, value]) => [
    labels.includes(label.toUpperCase()) ? label.toUpperCase() : label,
    value,
  ]);
  return faultsOf({ ...expected, pairs: Object.fromEntries(asReturned) }, result);
}

/** As in the corpus test, only a single match may come from part of the list. */
function judge({ expect, answer }, result): { verdict: string; faults: string[] } {
  if (!result?.searched) return { verdict: 'Honest miss', faults: ['an error'] };
  const faults = expect
    ? lookupFaults(expect, result)
    : result.value === answer
      ? []
      : [`is ${result.value}, not ${answer}`];
  const { complete } = result.searched;
  if (!complete && expect?.status !== 'found') faults.push('did not see the whole list');
  return { verdict: !faults.length ? 'Right' : complete ? 'Confidently wrong' : 'Honest miss', faults };
}

const scores: { name: string; verdict: string; detail: string }[] = [];
const printRow = (...cells: unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const tally = (some: typeof scores) => VERDICTS.map((kind) => some.filter(({ verdict }) => verdict === kind).length);

const app = await (options.firefox ? withClaude(await launchFirefox()) : launchWithClaude());
try {
  printRow('Round', 'Page', ...VERDICTS);
  printRow('---', '---', '---:', '---:', '---:');
  for (const { page, name, round, asked } of pages) {
    const tab = await app.openTab(`${app.serveFixture(options.fixture)}/${page}`, 'html[data-ready="1"]');
    const calls = asked.map((each) => (each.query ? lookup(each.query) : table(queryOf(each))));
    const results = await callAll(app, tab, calls);
    const ofPage = asked.map((each, index) => {
      const { verdict, faults } = judge(each, results[index]);
      const what = each.question ?? `"${each.query}" (${each.trap}, ${each.tag})`;
      const got = JSON.stringify(results[index]).slice(0, 900);
      return { name, verdict, detail: `${what}: ${faults.join('; ')}\n  \`${got}\`` };
    });
    scores.push(...ofPage);
    printRow(round, name, ...tally(ofPage));
    await tab.close();
  }
  const [right, ...misses] = tally(scores);
  printRow('', '**All**', `${right} of ${scores.length} (${((100 * right) / scores.length).toFixed(1)}%)`, ...misses);
} finally {
  console.log();
  for (const { name, verdict, detail } of scores)
    if (verdict !== 'Right') console.log(`- **${verdict}**, ${name}, ${detail}`);
  await app.close();
}
