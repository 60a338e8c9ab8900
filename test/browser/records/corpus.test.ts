import { afterAll, beforeAll, expect, test } from 'vitest';
import { pages } from '../../corpus/specs.mjs';
import { type AppWithClaude, launchWithClaude } from '../../harness';
import { doubtedShare, MOST_DOUBTED } from './judge';
import { doubtsIn, missesIn, scoreInChat } from './questions';

const scores = [];
let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

test.for(pages)('$name: every lookup and table question', { timeout: 300_000 }, async (page) => {
  const tab = await app.openCorpus(page.name);
  const shown = () => tab.evaluate(`[scrollY, ...document.body.innerText.split('\\n').sort()].join()`);
  const before = await shown();
  const ofPage = await scoreInChat(app, tab, page);
  scores.push(...ofPage);
  expect.soft(missesIn(ofPage)).toEqual([]);
  await expect.poll(shown).toBe(before);
  await tab.close();
});

test('few answers have a doubt', () => {
  expect(doubtedShare(scores), doubtsIn(scores).join('\n')).toBeLessThanOrEqual(MOST_DOUBTED);
});
