// The pages of test/layouts that need no library. `npm run test:layouts` runs the others too.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { serveStatic } from '../../layouts/serve.mjs';
import { isStatic, loadPages, names } from '../../layouts/specs.mjs';
import { pageCaller } from './in-page';
import { doubtedShare, MOST_DOUBTED } from './judge';
import { doubtsIn, missesIn, READY, scoreInPage } from './questions';

const pages = await loadPages(names.filter(isStatic));
const scores = [];
/** A new window costs more than a page's questions do. */
const idle: View[] = [];
let app: Chromium;
let origin: string;
let call: Awaited<ReturnType<typeof pageCaller>>;

beforeAll(async () => {
  app = await launch();
  origin = await serveStatic(app, pages);
  await app.grant(origin);
  call = await pageCaller(app);
});
afterAll(() => app.close());

// Most of a page's time is spent waiting to see whether its list loads more, so several run at once.
test.concurrent.for(pages.map((page) => [page.name, page]))('%s', async ([name, page], { expect }) => {
  const tab = idle.pop() ?? (await app.openWindow('about:blank'));
  await tab.page.goto(`${origin}/${name}.html`, { timeout: 90_000 });
  await tab.page.waitForSelector(READY);
  const ofPage = await scoreInPage(call, tab, page);
  idle.push(tab);
  scores.push(...ofPage);
  expect(missesIn(ofPage)).toEqual([]);
});

test('few answers have a doubt', () => {
  expect(doubtedShare(scores), doubtsIn(scores).join('\n')).toBeLessThanOrEqual(MOST_DOUBTED);
});
