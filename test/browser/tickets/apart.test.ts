// Moves among tickets, windows and turns at random. SEED and STEPS give other and longer walks.
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { ask, gate, launchWithClaude, until, type View } from '../../harness';
import { call, resultsIn } from '../../mocks/anthropic';

const SEED = Number(process.env.SEED ?? 15);
const STEPS = Number(process.env.STEPS ?? 40);
const NUMBERS = [701, 702, 703];

/** It changes ticket with no change of address or title, and keeps one reply box for them all. */
const DESK = `<title>Helpdesk</title><main><h1></h1><dl><dt>Requester<dd></dl>
  <article><h2></h2><p></p></article><label>Reply <textarea></textarea></label></main>
  <script>
    const $ = (selector) => document.querySelector(selector);
    var written = [];
    function show(number) {
      window.shown = number;
      $('h1').textContent = 'Ticket #' + number + ': Late parcel';
      $('dd').textContent = $('h2').textContent = 'mark' + number + '@example.com';
      $('p').textContent = 'Hello, my parcel has still not come. My password hint is mark' + number + '.';
      $('textarea').value = '';
    }
    $('textarea').oninput = ({ target }) => written.push([shown, target.value]);
    show(${NUMBERS[0]});
  </script>`;

const marksIn = (value: unknown) => [...new Set(JSON.stringify(value).match(/(?<=mark)\d+/g))].map(Number);

const app = await launchWithClaude();
afterAll(() => app.close());

async function openDesk(url: string): Promise<{ tab: View; panel: View }> {
  const tab = await app.openWindow(url);
  const popup = await app.openPopup(tab);
  const panel = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await panel.waitForText('#701');
  return { tab, panel };
}

/** Presses the last such button, if there is one. Waiting for it would take the races out of the walk. */
const press = (panel: View, name: string) =>
  panel.evaluate((wanted) => {
    const buttons = [...document.querySelectorAll('button')];
    buttons
      .findLast((button) => (button.ariaLabel ?? button.textContent) === wanted && button.checkVisibility())
      ?.click();
  }, name);

test("no text reaches another ticket's box or request", { timeout: 120_000 + STEPS * 2000 }, async () => {
  const url = app.serveHtml('desk.test', DESK);
  await app.grant(url);
  const desks = [await openDesk(url), await openDesk(url)];
  const log = (panel: View) => panel.evaluate(() => document.querySelector('[role=log]').textContent);

  // The model reads the page, then writes whatever marks it has seen. It may be held up before either.
  let held: ReturnType<typeof gate> | undefined;
  app.claude.fallback = async (body) => {
    await held?.opened;
    const reply = `For ${marksIn(body.messages).map((mark) => `mark${mark}`)}.`;
    const last = body.messages.findLast(({ role }) => role === 'assistant')?.content.at(-1);
    if (last?.name === 'insert_reply' || resultsIn(body).some(({ is_error }) => is_error)) return reply;
    return last?.name === 'read_page' ? [call('insert_reply', { text: reply })] : [call('read_page')];
  };
  const release = () => {
    held?.open();
    held = undefined;
  };

  const follow = async ({ tab, panel }: (typeof desks)[0]) => {
    await press(panel, 'Back to the tab');
    const shown = await tab.evaluate('shown');
    await until('the panel to follow', async () => (await panel.text('region', 'Ticket')).includes(`#${shown}`));
  };
  const moves = {
    turn: ({ tab }, number) => tab.evaluate(`show(${number})`),
    follow,
    ask: ({ panel }) =>
      panel.evaluate(async () => {
        const box = document.querySelector('textarea');
        box.value = `Answer mark${/#(\d+)/.exec(document.querySelector('.ticket-bar').textContent)?.[1] ?? ''}`;
        box.dispatchEvent(new Event('input'));
        await Promise.resolve();
        box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
      }),
    draft: ({ panel }) => press(panel, 'Draft a reply'),
    approve: ({ panel }) => press(panel, 'Approve'),
    insert: ({ panel }) => press(panel, 'Insert'),
    regenerate: ({ panel }) => press(panel, 'Regenerate'),
    newChat: ({ panel }) => press(panel, 'New chat'),
    async free({ panel }) {
      if (await panel.has('button', 'Stop')) await press(panel, 'New chat');
    },
    async history({ panel }, number) {
      await panel.click('button', 'History');
      await panel.find('searchbox', 'Search chats');
      await panel.evaluate((name) => {
        const row = [...document.querySelectorAll<HTMLElement>('.open')].find((it) => it.textContent.includes(name));
        (row ?? document.querySelector<HTMLElement>('[aria-label=History]')).click();
      }, `#${number}`);
    },
    hold() {
      held ??= gate();
    },
    async rest({ panel }) {
      release();
      const isAtRest = () => !!document.querySelector('[role=log]:not([aria-busy=true]), .approval footer');
      await until('the turn to rest', () => panel.evaluate(isAtRest));
    },
  };
  const phrases = fc.constantFrom(
    ['turn'],
    ['turn', 'follow'],
    ['turn', 'ask'],
    ['follow', 'free', 'ask', 'rest', 'approve', 'rest'],
    ['free', 'draft', 'rest', 'turn', 'approve', 'rest'],
    ['follow', 'free', 'hold', 'ask', 'turn', 'rest'],
    ['hold', 'draft'],
    ['rest', 'approve'],
    ['turn', 'insert'],
    ['turn', 'regenerate', 'rest'],
    ['history', 'insert'],
    ['history', 'regenerate'],
    ['history', 'ask', 'rest'],
    ['newChat'],
  );
  const walk = fc.sample(fc.tuple(fc.constantFrom(...desks), phrases, fc.constantFrom(...NUMBERS)), {
    seed: SEED,
    numRuns: STEPS,
  });
  for (const [desk, phrase, number] of walk) for (const move of phrase) await moves[move](desk, number);

  // Whatever came before, each ticket still gets its own reply.
  release();
  for (const [index, number] of NUMBERS.entries()) {
    const desk = desks[index % desks.length];
    await moves.turn(desk, number);
    await follow(desk);
    await desk.panel.click('button', 'New chat');
    await desk.panel.click('button', 'Draft a reply');
    await desk.panel.click('button', 'Approve');
    await until('the reply', async () => (await desk.tab.text('textbox', 'Reply')).includes(`For mark${number}.`));
    expect(marksIn(await log(desk.panel))).toEqual([number]);
  }
  const written = (await Promise.all(desks.map(({ tab }) => tab.evaluate('written')))).flat();
  expect(written.filter(([number, text]) => marksIn(text).some((mark) => mark !== number))).toEqual([]);
  expect(app.claude.requests.map(marksIn).filter((marks) => marks.length > 1)).toEqual([]);
  expect(app.claude.requests.length).toBeGreaterThan(STEPS / 3);
  expect(app.claude.rejections).toEqual([]);
});

test('a ticket’s chat stays while its next page draws late, and goes once no ticket comes', async () => {
  const late = `<title>Helpdesk</title><script>onload = () => location.search.includes('closed') || setTimeout(() => {
    document.write(${JSON.stringify(DESK).replaceAll('</', '<\\/')});
    document.close();
  }, 900)</script>`;
  const url = app.serveHtml('late-desk.test', late);
  await app.grant(url);
  const { tab, panel } = await openDesk(`${url}?id=701`);
  await panel.evaluate(() => {
    const note = () =>
      Object.assign(window, { hasLeft: window.hasLeft || !document.body.textContent.includes('#701') });
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await tab.page.goto(`${url}?id=701&reply`);
  await tab.page.waitForSelector('textarea');
  expect(await panel.evaluate(() => window.hasLeft)).toBeFalsy();
  await tab.page.goto(`${url}?id=701&closed`);
  await until('the general chat', () => panel.evaluate(() => window.hasLeft));
  await tab.close();
});

test('deleting a ticket’s chat takes its unsent message too', async () => {
  app.claude.reset();
  app.claude.script('Noted.');
  const popup = await app.openPopup(
    await app.openWindow(app.serveHtml('other.test', DESK.replace('show(701)', 'show(909)'))),
  );
  await popup.waitForText('#909');
  await ask(popup, 'Hello');
  await popup.fill('textbox', 'Message', 'Half a thought');
  const isStored = () => popup.evaluate(() => JSON.stringify({ ...localStorage }).includes('Half a thought'));
  expect(await isStored()).toBe(true);
  await popup.click('button', 'History');
  await popup.click('button', /^Options for .*909/);
  await popup.click('button', 'Delete');
  await popup.click('button', 'Delete for good');
  await expect.poll(isStored).toBe(false);
});

test('an unsent message is kept no longer than chats are', async () => {
  const tab = await app.openWindow(app.serveHtml('third.test', DESK.replace('show(701)', 'show(910)')));
  await app.inExtension(async () => {
    const aged = (days: number) => ({ text: `${days} days`, at: Date.now() - days * 86_400_000 });
    localStorage.ticketDrafts = JSON.stringify({ old: aged(31), recent: aged(29) });
    await chrome.runtime.sendMessage({ group: 'history', command: 'keepFor', input: 30 });
  });
  const popup = await app.openPopup(tab);
  const kept = () => popup.evaluate(() => Object.keys(JSON.parse(localStorage.ticketDrafts)));
  await expect.poll(kept).toEqual(['recent']);
});
