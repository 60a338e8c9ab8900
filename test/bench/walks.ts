// A sum over a list that a server pages, against paging through it as shown.
import assert from 'node:assert/strict';
import { pageCaller } from '../browser/records/in-page';
import { liveList, sumOfLive } from '../browser/records/live-list';
import { html, servedList } from '../browser/records/served-list';
import { launch } from '../harness';
import { print, whole } from './report';

const ORDERS = 640;
const LATENCY_MS = 200;
const SUM = { op: 'sum', column: 'Total' };
const SHIPPED = { ...SUM, where: [{ column: 'Status', op: '=', value: 'Shipped' }] };
const SUM_OF_SHIPPED = Array.from({ length: ORDERS / 5 }, (_, i) => 10 + i * 5).reduce((a, b) => a + b);

/** One page after another, with nothing drawn or read but the next link. */
const BY_LINKS = `for (let page = document, next; (next = [...page.querySelectorAll('nav a')].find((a) => a.text === 'Next')); )
  page = new DOMParser().parseFromString(await (await fetch(next.getAttribute('href'))).text(), 'text/html');`;
const BY_BUTTONS = `for (let next; (next = document.querySelector('nav button:last-child:enabled')); ) {
  next.click();
  while (busy) await new Promise((done) => setTimeout(done));
}`;

const served = (offers: object) => servedList({ n: ORDERS, latencyMs: LATENCY_MS, ...offers }).handle;
const scripted = (offers: object) => () =>
  html(liveList({ n: ORDERS, per: 20, delay: LATENCY_MS, total: true, ...offers }));

const app = await launch();
try {
  await app.grant('https://admin.test');
  const call = await pageCaller(app);
  const lines = [];
  for (const [name, handle, paging, query, target] of [
    ['Links', served({}), BY_LINKS, SUM, 2],
    ['Links, and pages of 100', served({ hasSizes: true }), BY_LINKS, SUM, 4],
    ['Links, and a matching filter', served({ hasFilter: true }), BY_LINKS, SHIPPED, 4],
    ['A script’s pager, and pages of 100', scripted({ sizes: [20, 50, 100] }), BY_BUTTONS, SUM, 4],
    ['A script’s pager', scripted({}), BY_BUTTONS, SUM, 2],
  ] as const) {
    const tab = await app.openTab(`${app.serve('admin.test', handle)}/?route=orders&user_token=t`);
    const [{ value, ms }] = await call(tab.page.url(), 'queryTable', query);
    assert.deepEqual([value.value, value.complete], [query === SUM ? sumOfLive(ORDERS) : SUM_OF_SHIPPED, true]);
    const pagingMs: number = await tab.evaluate(
      `(async () => { const start = performance.now(); ${paging}; return performance.now() - start; })()`,
    );
    lines.push([name, whole(pagingMs), whole(ms), `${(pagingMs / ms).toFixed(1)}×`, `${target}×`]);
    await tab.close();
  }
  print(
    [`${ORDERS} orders, 20 a page, ${LATENCY_MS} ms latency`, 'Paging, ms', 'Tabclerk, ms', 'Lead', 'Target'],
    lines,
  );
} finally {
  await app.close();
}
