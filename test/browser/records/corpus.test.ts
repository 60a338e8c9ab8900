import { afterAll, beforeAll, expect, test } from 'vitest';
import { type AppWithClaude, launchWithClaude } from '../../harness';
import { callAll, lookup, table } from './calls';
import { corpus, faultsOf, queryOf } from './judge';

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

test.for(corpus())('$page: every lookup and table question', { timeout: 300_000 }, async ({ page, cases, tables }) => {
  const tab = await app.openCorpus(page);
  const shown = () => tab.evaluate(`[scrollY, ...document.body.innerText.split('\\n').sort()].join()`);
  const before = await shown();
  const results = await callAll(app, tab, [
    ...cases.map(({ query }) => lookup(query)),
    ...tables.map((each) => table(queryOf(each))),
  ]);

  for (const [index, { query, expect: expected }] of cases.entries()) {
    const result = results[index];
    expect.soft(faultsOf(expected, result), `${query}: ${JSON.stringify(result)}`).toEqual([]);
    if (expected.status !== 'found') expect.soft(result.searched.complete, `${query}: ${result.notes}`).toBe(true);
  }
  for (const [index, { question, answer }] of tables.entries()) {
    expect.soft(results[cases.length + index], question).toMatchObject({ value: answer, searched: { complete: true } });
  }
  await expect.poll(shown).toBe(before);
  await tab.close();
});
