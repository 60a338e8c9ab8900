// Lists that show nothing while they load, and nothing when that fails.
import { afterAll, expect, test } from 'vitest';
import { pause } from '../../../src/shared/pause';
import { launchWithClaude } from '../../harness';
import { callAll, table } from './calls';
import { liveList, sumOfLive } from './live-list';
import { html } from './served-list';

const app = await launchWithClaude();
afterAll(() => app.close());

const ASKS = {
  fetch: 'fetch("/rows").then(({ ok }) => ok && then())',
  xhr: '{ const xhr = new XMLHttpRequest(); xhr.open("GET", "/rows"); xhr.onload = then; xhr.send() }',
};

async function sumWith(ask: string, answer: () => Promise<Response>) {
  const list = `${liveList({ n: 33, per: 25, pager: 'scroll' })}
    <script>const own = [fetch, XMLHttpRequest.prototype.send]; request = (then) => ${ask}</script>`;
  const origin = app.serve('silent.test', ({ url }) => (url.endsWith('/rows') ? answer() : html(list)));
  const tab = await app.openTab(origin);
  const [result] = await callAll(app, tab, [table({ op: 'sum', column: 'Total' })]);
  expect(await tab.evaluate('own[0] === fetch && own[1] === XMLHttpRequest.prototype.send')).toBe(true);
  await tab.close();
  return result;
}

test.for(['fetch', 'xhr'])('rows are awaited for as long as their request is open (%s)', async (way) => {
  const result = await sumWith(ASKS[way], () => pause(3200).then(() => html('')));
  expect(result).toMatchObject({ value: sumOfLive(33), searched: { complete: true } });
});

test('a refusal that the page keeps to itself is a doubt', async () => {
  const { doubts } = await sumWith(ASKS.fetch, async () => html('', { status: 503 }));
  expect(doubts.join()).toContain('HTTP 503');
});
