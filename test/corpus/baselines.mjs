// Usage: node baselines.mjs [builtDir] [--numbered] > report.md
// Measures what other tools would send to a model for each page of a built corpus, as loaded (no scrolling or paging).
// --numbered replaces page names with numbers, for reporting on a set whose contents should stay unseen.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { launch, open, serve } from './lib/browser.mjs';
import { countTokens, median, peers, withinLimit } from './lib/peers.mjs';

const RUNS = 5;
const LIMIT_MS = 60_000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { numbered: { type: 'boolean' } },
});
const dir = path.resolve(positionals[0] ?? path.join(import.meta.dirname, 'dist'));
const cases = JSON.parse(await readFile(path.join(dir, 'cases.json'), 'utf8'));
const files = [...new Set(cases.map(({ page }) => page))];
const found = cases.filter(({ expect }) => expect.status === 'found');

// Generous on purpose: whitespace, quoting and Markdown escapes never count against a peer.
const loosen = (text) => text.replace(/[\s\\*'"]/g, '');

async function measure(browser, origin, file, peer) {
  const tab = await open(browser, origin, file);
  try {
    await peer.prepare?.(tab);
    const runs = [];
    while (runs.length < RUNS) runs.push(await withinLimit(peer.run(tab), LIMIT_MS));
    const [{ text }] = runs;
    const loose = loosen(text);
    const hits = found.filter(
      ({ page, expect }) => page === file && expect.values.every((value) => loose.includes(loosen(value))),
    );
    return { chars: text.length, tokens: countTokens(text), ms: median(runs.map(({ ms }) => ms)), hits };
  } catch (error) {
    return { failure: error.message.split('\n')[0].slice(0, 80), hits: [] };
  } finally {
    await tab.close();
  }
}

const server = await serve(dir);
const browser = await launch();
const names = Object.keys(peers);
const results = Object.fromEntries(names.map((name) => [name, []]));
for (const file of files) {
  for (const name of names) {
    const result = await measure(browser, server.origin, file, peers[name]);
    results[name].push(result);
    console.error(
      `${file} ${name}: ${result.failure ?? `${result.tokens} tokens, ${result.ms.toFixed(1)} ms, ${result.hits.length} cases`}`,
    );
  }
}
await browser.close();
server.close();

const whole = (number) => Math.round(number).toLocaleString('en-US');
const time = (ms) => (ms < 10 ? ms.toFixed(1) : whole(ms));
const share = (part, all) => `${part.length}/${all.length} (${Math.round((100 * part.length) / all.length)}%)`;
const visible = (list) => list.filter(({ tag }) => tag === 'visible');
const beyond = (list) => list.filter(({ tag }) => tag !== 'visible');
const table = (title, head, rows) =>
  console.log(
    [
      `### ${title}\n`,
      ...[head, head.map((_, index) => (index ? '--:' : '---')), ...rows].map((row) => `| ${row.join(' | ')} |`),
      '',
    ].join('\n'),
  );
const perPage = (title, cell) =>
  table(
    title,
    ['Page', ...names],
    files.map((file, index) => [
      options.numbered ? `page ${index + 1}` : path.parse(file).name,
      ...names.map((name) => results[name][index].failure ?? cell(results[name][index], file)),
    ]),
  );

table(
  'Summary',
  [
    'Peer',
    'Found cases with all values present',
    'Of the visible ones',
    'Of the scroll or paged ones',
    'Median tokens',
    'Largest tokens',
    'Median ms',
    'Pages that failed',
  ],
  names.map((name) => {
    const hits = results[name].flatMap((result) => result.hits);
    const done = results[name].filter((result) => !result.failure);
    const tokens = done.map((result) => result.tokens);
    return [
      name,
      share(hits, found),
      share(visible(hits), visible(found)),
      share(beyond(hits), beyond(found)),
      whole(median(tokens)),
      whole(Math.max(...tokens)),
      time(median(done.map((result) => result.ms))),
      files.length - done.length,
    ];
  }),
);
perPage(
  'Found cases with all values present',
  ({ hits }, file) => `${hits.length}/${found.filter(({ page }) => page === file).length}`,
);
perPage('Tokens (o200k)', ({ tokens }) => whole(tokens));
perPage('Characters', ({ chars }) => whole(chars));
perPage(`Extraction time (ms, median of ${RUNS})`, ({ ms }) => time(ms));
