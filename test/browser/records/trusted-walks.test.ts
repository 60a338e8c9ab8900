import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Chromium, launch, type View } from '../../harness';
import { pageCaller } from './in-page';
import { page } from './layouts';
import { type Live, liveList, sumOfLive } from './live-list';
import { html, type Served, servedList } from './served-list';

const SUM = { op: 'sum', column: 'Total' };
const SHIPPED = { op: 'count', where: [{ column: 'Status', op: '=', value: 'Shipped' }] };

let app: Chromium;
let caller: Awaited<ReturnType<typeof pageCaller>>;
const handlers = new Map<string, (request: Request) => Response | Promise<Response>>();
/** These tests mostly wait, so they run side by side, each in a window that stays visible. */
const idle: View[] = [];

beforeAll(async () => {
  app = await launch();
  app.serve('live.test', (request) => {
    const id = new URL(request.url).searchParams.get('site') ?? '';
    return handlers.get(id)?.(request) ?? html(page('<h1>One order</h1>'));
  });
  await app.grant('https://live.test');
  caller = await pageCaller(app);
  while (idle.length < 5) idle.push(await app.openWindow('https://live.test/'));
});
afterAll(() => app.close());

async function visit<Result>(handle, path: string, use: (tab: View, call) => Promise<Result>) {
  const [tab, id] = [idle.pop() as View, String(handlers.size)];
  handlers.set(id, handle);
  const url = `https://live.test${path}&site=${id}`;
  try {
    await tab.page.goto(url);
    return await use(tab, async (handler: string, input: unknown) => {
      const [{ value, error }] = await caller(url, handler, input);
      expect(error).toBeUndefined();
      return value;
    });
  } finally {
    idle.push(tab);
  }
}

const onPage = (body: string, use: (tab: View, call) => Promise<void>) => visit(() => html(body), '/?a=1', use);
const onLive = (live: Live, use: (tab: View, call) => Promise<void>) => onPage(liveList(live), use);

function onServed(served: Served, use: (tab: View, call, requests: { url: URL; at: number }[]) => Promise<void>) {
  const { handle, requests, path } = servedList(served);
  return visit(handle, path, (tab, call) => {
    requests.length = 0;
    return use(tab, call, requests);
  });
}

const doubting = (text: string) => ({
  complete: false,
  doubts: expect.arrayContaining([expect.stringContaining(text)]),
});
const until = (tab: View, condition: string) => tab.page.waitForFunction(condition, { polling: 10 });

/** By its place, since the page keeps drawing its buttons anew. */
async function pressOnPager(tab: View) {
  const { x, y } = await tab.evaluate(`{ const button = $('#foot button:last-child') ?? $('#foot');
    button.scrollIntoView(); button.getBoundingClientRect().toJSON() }`);
  await tab.page.mouse.click(x + 9, y + 9);
}

describe.concurrent('a list that a script loads', () => {
  test.for<[string, Live]>([
    ['a page that takes over six seconds', { n: 20, delay: 6500, total: true, wait: 'spinner' }],
    ['scrolling that shows nothing for 800 ms', { n: 70, per: 25, pager: 'scroll', delay: 800 }],
    ['a ticking cell', { n: 30, delay: 300, tick: true, eager: true, total: true }],
    ['a ticking cell and “Load more”', { n: 30, pager: 'more', delay: 300, hideButton: true, tick: true }],
    ['a loading row', { n: 30, pager: 'more', delay: 300, lock: true, wait: 'text', total: true }],
    ['skeletons under a button', { n: 30, pager: 'more', delay: 300, hideButton: true, wait: 'skeleton' }],
    ['skeletons on scrolling', { n: 45, per: 23, pager: 'scroll', delay: 900, wait: 'skeleton' }],
    ['a loading row on scrolling', { n: 45, per: 23, pager: 'scroll', delay: 900, wait: 'text' }],
    ['dashes', { n: 30, delay: 300, wait: 'dashes', lock: true }],
    ['totals that come late', { n: 30, lateMs: 600 }],
  ])('%s: the sum is right', ([, live]) =>
    onLive(live, async (tab, call) => {
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(live.n), rows: live.n, complete: true });
      if (!live.pager) expect(await tab.evaluate('shown')).toBe(1);
    }),
  );

  test.for(['more', 'scroll', 'buttons'] as const)('a failure is named (%s)', (pager) =>
    onLive({ n: 100, per: 25, pager, failAt: 3 }, async (_, call) => {
      expect(await call('queryTable', SUM)).toMatchObject({ rows: 50, ...doubting('429') });
    }),
  );

  test.for<[string, Partial<Live>]>([
    ['slow', { searchDelay: 6500, wait: 'spinner' }],
    ['with skeletons', { delay: 900, wait: 'skeleton', start: 3, tick: true }],
    ['that is blank meanwhile', { delay: 1200, wait: 'empty' }],
  ])('a search %s finds the order, and is put back', ([, live]) =>
    onLive({ n: 3000, total: true, search: true, ...live }, async (tab, call) => {
      expect(await call('search', 'ORD-3500')).toMatchObject({ count: 1 });
      expect(await tab.evaluate('[shown, box.value, busy]')).toEqual([live.start ?? 1, '', false]);
    }),
  );

  test('a search that finds a known row is believed when it finds nothing', () =>
    onLive({ n: 3000, total: true, search: true }, async (tab, call) => {
      expect(await call('search', '9999')).toMatchObject({ count: 0, complete: true });
      expect(await tab.evaluate('[asked, box.value]')).toEqual([4, '']);
    }));

  test('a search for a number that is spelt unlike the list’s is not believed', () =>
    onPage(liveList({ n: 50, total: true, search: true }).replace("'ORD-'", "'CMD-2026-0'"), async (_, call) => {
      expect(await call('search', 'CMD 2026 01042')).toMatchObject({ count: 1 });
    }));

  test('the largest page size is used, and put back', () =>
    onLive({ n: 200, total: true, sizes: [10, 25, 100] }, async (tab, call) => {
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(200), complete: true });
      expect(await tab.evaluate('[asked, size.value, shown, rows.length]')).toEqual([3, '10', 1, 10]);
    }));

  test('so is that of a menu that the page draws, and the cursor stays', () => {
    const menu = `<script>bar.innerHTML = '<button id=opener>10 per page</button><div id=menu hidden></div>';
      $('#opener').onclick = () => { menu.hidden = false };
      for (const size of [10, 25, 100]) menu.appendChild(Object.assign(document.createElement('button'), { textContent: size + ' per page',
        onclick() { setTimeout(() => { menu.hidden = true }, 400); $('#opener').textContent = this.textContent; C.per = size; go(1) } }))</script>`;
    return onPage(liveList({ n: 200, total: true }) + menu, async (tab, call) => {
      await tab.page.focus('#reply');
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(200), complete: true });
      const state = '[asked, rows.length, menu.hidden, document.activeElement.id]';
      expect(await tab.evaluate(state)).toEqual([3, 10, true, 'reply']);
    });
  });

  test('a drawn menu of periods is no page size', () => {
    const menu = `<script>bar.innerHTML = '<button role=combobox onclick="window.isOpened = true">Last 10 days</button>'</script>`;
    return onPage(liveList({ n: 50, total: true }) + menu, async (tab, call) => {
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(50) });
      expect(await tab.evaluate('window.isOpened')).toBeUndefined();
    });
  });

  test('a pager that shows only its own page and the last is not turned before its first', () =>
    onPage(
      liveList({ n: 30 })
        .replace(
          "'page - 1', at <= 1)",
          `'page - 1') + '<ul><li><button aria-current=page>' + at + '</button><li><button onclick="go(3)">3</button><li><button role=combobox>10</button></ul>'`,
        )
        .replace('function go(to) {', 'function go(to) { if (to < 1) return;'),
      async (_, call) => expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(30), complete: true }),
    ));

  test('a list that keeps its page when its size is put back is turned to its first', () =>
    onPage(
      liveList({ n: 250, total: true, sizes: [10, 100] }).replace('+value; go(1)', '+value; go(page)'),
      async (tab, call) => {
        expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(250), complete: true });
        expect(await tab.evaluate('[size.value, shown]')).toEqual(['10', 1]);
      },
    ));

  test.for([1, 2])('a tick and a note that are made on page %i, with the next on its way, are kept', (at) =>
    onLive({ n: 50, holdAt: at, editable: true }, async (tab, call) => {
      const answer = call('queryTable', SUM);
      await until(tab, `asked === ${at}`);
      await tab.page.click('td [type=checkbox]');
      await tab.page.type('.note', 'Call');
      await tab.evaluate('setTimeout(release)');
      expect(await answer).toMatchObject(doubting('was used'));
      const state = '[shown, $("td [type=checkbox]").checked, $(".note").value, $(".note").matches(":focus")]';
      expect(await tab.evaluate(state)).toEqual([at, true, 'Call', true]);
    }),
  );

  test.for(['tick', 'note'])('a %s in a row is not lost', (work) =>
    onLive({ n: 30, editable: true }, async (tab, call) => {
      await (work === 'tick' ? tab.page.click('td [type=checkbox]') : tab.page.type('.note', 'Call back'));
      await tab.page.focus('#reply');
      expect(await call('queryTable', SUM)).toMatchObject(doubting('ticked or being edited'));
      expect(await tab.evaluate('asked')).toBe(0);
    }),
  );

  test('the cursor stays where the user has moved it', () =>
    onLive({ n: 30, delay: 400, search: true }, async (tab, call) => {
      await tab.page.focus('#box');
      const answer = call('queryTable', SUM);
      await until(tab, 'asked');
      await tab.page.click('#reply');
      expect(await answer).toMatchObject({ value: sumOfLive(30), complete: true });
      expect(await tab.evaluate('document.activeElement.id')).toBe('reply');
    }));

  test('a list that the user turns meanwhile is left to them', () =>
    onLive({ n: 500, delay: 400, eager: true }, async (tab, call) => {
      const answer = call('queryTable', SUM);
      await until(tab, 'asked');
      await pressOnPager(tab);
      expect(await answer).toMatchObject(doubting('was used'));
    }));

  test('far columns that fill as they come into view are not taken for empty', () => {
    const labels = ['Order', 'Customer', 'City', 'Status', 'Channel', 'Carrier', 'Total'];
    const body = `<div id="view" style="width:600px;overflow:auto"><table style="width:2100px;table-layout:fixed"><thead><tr><th>${labels.join('<th>')}<tbody id="rows"></table></div>
      <script>(view.onscroll = () => { rows.innerHTML = Array.from({ length: 9 }, (_, i) => '<tr>' + ['ORD-' + (1000 + i), 'Ann Lee', 'Leeds', 'Paid', 'Web', 'UPS', '$' + (10 + i) + '.00']
        .map((text, at) => '<td>' + (at * 300 < view.scrollLeft + 600 && at * 300 + 300 > view.scrollLeft ? text : '')).join('')).join(''); })()</script>`;
    return onPage(page(body), async (tab, call) => {
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(9), rows: 9, complete: true });
      expect(await tab.evaluate('view.scrollLeft')).toBe(0);
    });
  });

  const lives = fc.record({
    n: fc.integer({ min: 26, max: 70 }),
    per: fc.constant(25),
    pager: fc.constantFrom('buttons', 'more', 'scroll'),
    delay: fc.integer({ min: 0, max: 700 }),
    wait: fc.constantFrom('none', 'spinner', 'busy', 'empty', 'text', 'skeleton', 'dashes'),
    eager: fc.boolean(),
    lock: fc.boolean(),
    hideButton: fc.boolean(),
    total: fc.boolean(),
    tick: fc.boolean(),
    lateMs: fc.constantFrom(0, 0, 400),
    failAt: fc.constantFrom(0, 0, 2, 3),
    editable: fc.constant(true),
  });
  const users = fc.constantFrom('waits', 'waits', 'has ticked', 'writes', 'presses');

  test.for(fc.sample(fc.tuple(lives, users), { seed: 14, numRuns: Number(process.env.WALKS ?? 15) }))(
    'the answer is right or has a doubt, and the user’s work is intact: %j, and the user %s',
    ([live, user]) =>
      onLive(live, async (tab, call) => {
        if (user === 'has ticked') await tab.page.click('td [type=checkbox]');
        const answer = call('queryTable', SUM);
        if (user === 'writes' || user === 'presses') await until(tab, 'asked');
        if (user === 'writes') await tab.page.type('#reply', 'Dear Ann', { delay: 20 });
        if (user === 'presses') await pressOnPager(tab);
        const { value, complete, doubts } = await answer;
        if (complete) expect(value).toBe(sumOfLive(live.n));
        else expect(doubts).not.toEqual([]);
        // Doubting everything would pass, so an undisturbed walk must finish.
        if (!live.failAt && /waits|writes/.test(user)) expect(doubts.join()).toBe('');
        if (user === 'has ticked') expect(await tab.evaluate('$("td [type=checkbox]").checked')).toBe(true);
        if (user === 'writes')
          expect(await tab.evaluate('[reply.value, document.activeElement.id]')).toEqual(['Dear Ann', 'reply']);
      }),
  );
});

describe.concurrent('a list that a server pages', () => {
  test.for([false, true])(
    'one field of a filter form settles a lookup in three requests (redirects: %s)',
    (redirects) =>
      onServed({ n: 5000, redirects }, async (_, call, requests) => {
        expect(await call('search', '7042')).toMatchObject({ count: 1 });
        expect(requests.splice(0)).toHaveLength(redirects ? 2 : 1);
        expect(await call('search', '1234')).toMatchObject({ count: 0, complete: true });
        expect(requests).toHaveLength(redirects ? 3 : 2);
      }),
  );

  test('a search that finds nothing at all is not believed', () =>
    onServed(
      { n: 100, intercept: (url) => (url.searchParams.has('number') ? html(page('No orders')) : undefined) },
      async (_, call) => expect(await call('search', '5090')).toMatchObject({ count: 1 }),
    ));

  test.for<[string, Partial<Served>, object, number, number]>([
    ['a larger page', { hasSizes: true }, SUM, sumOfLive(200), 2],
    ['a filter', { hasFilter: true }, SHIPPED, 40, 2],
    ['both', { hasFilter: true, hasSizes: true }, SHIPPED, 40, 1],
    ['a filter that loses rows', { hasFilter: true, isFilterWrong: true }, SHIPPED, 40, 10],
    ['buttons that set the address', { isScripted: true }, SUM, sumOfLive(200), 9],
    ['such buttons, and a page size on show', { isScripted: true, showsSize: true }, SUM, sumOfLive(200), 1],
  ])('with %s', ([, served, query, value, count]) =>
    onServed({ n: 200, ...served }, async (_, call, requests) => {
      expect(await call('queryTable', query)).toMatchObject({ value, complete: true });
      expect(requests).toHaveLength(count);
    }),
  );

  test('no more than twelve requests go in a second, and none before Retry-After', () => {
    let refusedAt = 0;
    const intercept = (url: URL) => {
      if (refusedAt || url.searchParams.get('page') !== '2') return undefined;
      refusedAt = performance.now();
      return html('', { status: 429, headers: { 'retry-after': '2' } });
    };
    return onServed({ n: 760, intercept }, async (_, call, requests) => {
      expect(await call('queryTable', SUM)).toMatchObject({ value: sumOfLive(760), complete: true });
      expect(requests[4].at - refusedAt).toBeGreaterThan(1990);
      expect(requests[37].at - refusedAt).toBeGreaterThan(3990);
    });
  });

  test.for([
    ['Sign in', '<h1>Session expired</h1><a href="/sso">Sign in with SSO</a>'],
    ['could not be read', '<h1>Sitzung abgelaufen</h1>'],
    [
      'Database',
      '<p class="error">Database is away</p><table><tr><th>Order number<th>Customer<th>Status<th>Total</table>',
    ],
  ])('a page that fails says “%s”, and a draft just typed is kept', ([text, body]) =>
    onServed(
      { n: 60, intercept: (url) => (url.searchParams.has('page') ? html(page(body)) : undefined) },
      async (tab, call) => {
        await tab.page.type('#reply', 'Dear Ann');
        expect(await call('queryTable', SUM)).toMatchObject(doubting(text));
        expect(await tab.evaluate('reply.value')).toBe('Dear Ann');
      },
    ),
  );

  test('“Show on page” opens a whole page where the pager leads to parts', () =>
    onServed({ n: 60, hasFragments: true }, async (_, call) => {
      expect((await call('show', '5050')).url).toMatch(/route=orders.*page=3/);
    }));
});

test('a list that loads on scrolling says so when its tab is hidden meanwhile', async () => {
  handlers.set('hidden', () => html(liveList({ n: 500, per: 25, pager: 'scroll', delay: 300, wait: 'spinner' })));
  const tab = await app.openTab('https://live.test/?site=hidden');
  const answer = caller(tab.page.url(), 'queryTable', SUM);
  await until(tab, 'asked');
  await app.openTab('about:blank');
  expect((await answer)[0].value).toMatchObject(doubting('hidden tab'));
});

test('later pages are read when the list is in a tab that a script shows', () => {
  const handle = (request: Request) => {
    const at = Number(new URL(request.url).searchParams.get('page'));
    const rows = [1, 2, 3].map((row) => `<tr><td>#${5000 + at * 3 + row}<td>Paid<td>$${at}.00`).join('');
    const next = at < 2 ? `<a rel="next" href="${request.url.replace('page=1', 'page=2')}">Next</a>` : '';
    return html(
      page(`<style>.tab{display:none}</style><div id="orders" class="tab">
        <table><tr><th>Order<th>Status<th>Total${rows}</table>${next}</div>
        <script>orders.style.display = 'block'</script>`),
    );
  };
  return visit(handle, '/?page=1', async (_, call) => {
    expect(await call('queryTable', SUM)).toMatchObject({ value: 9, complete: true });
  });
});
