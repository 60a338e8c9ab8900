import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { type AppWithClaude, ask, gate, launchWithClaude, send, turnEnd, until, type View } from '../harness';
import { apiError, call, resultsIn, text, thinking } from '../mocks/anthropic';

const PAGE = '<!doctype html><title>Ticket</title><h1>Parcel missing</h1><textarea aria-label="Reply"></textarea>';

let app: AppWithClaude;
let tab: View;
let popup: View;

const count = (haystack, needle) => haystack.split(needle).length - 1;

/** A browser of its own, in which a turn has reached the model and lost its popup. */
async function leaveTurn(...script) {
  const own = await launchWithClaude();
  const ownTab = await own.openTab(own.serveHtml('desk.test', PAGE));
  const ownPopup = await own.openPopup(ownTab);
  own.claude.script(...script);
  await send(ownPopup, 'Take your time');
  await until('the request', () => own.claude.requests.length);
  await ownPopup.close();
  return { app: own, tab: ownTab };
}

// These two wait on the real clock. They do so while the other tests run, and are checked last.
let silent: Awaited<ReturnType<typeof leaveTurn>>;
let killed: typeof silent;
const silence = gate();

beforeAll(async () => {
  silent = await leaveTurn(async () => {
    await sleep(45_000);
    silence.open();
    return 'Worth the wait.';
  });
  killed = await leaveTurn(() => new Promise(() => {}), 'Revived.');
  await killed.app.killWorker();
  app = await launchWithClaude();
  tab = await app.openTab(app.serveHtml('desk.test', PAGE));
});
beforeEach(async () => {
  app.claude.reset();
  popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
});
afterEach(() => expect(app.claude.rejections).toEqual([]));
afterAll(() => Promise.all([app, silent?.app, killed?.app].map((each) => each?.close())));

test('the worker is killed at each step of a three-tool turn', async () => {
  const reached = new Set();
  const stalls = (step) => !reached.has(step) && reached.add(step);
  const forever = new Promise(() => {});
  let rates = 0;
  app.serve('api.frankfurter.dev', () => {
    rates += 1;
    return stalls('tool') ? forever : Response.json({ date: '2027-01-01', base: 'EUR', quote: 'USD', rate: 1.25 });
  });
  const replies = [
    [thinking('Read it.'), call('read_page')],
    [thinking('Convert.'), call('convert_currency', { amount: '8', from: 'EUR', to: 'USD' })],
    [thinking('Write.'), call('insert_reply', { text: 'We owe you $10.' })],
    [thinking('Done.'), text('The reply is in the box, ready to send.')],
  ];
  app.claude.fallback = (body) => {
    const round = body.messages.filter(({ role }) => role === 'assistant').length;
    if (stalls(`request ${round}`)) return forever;
    return { content: replies[round], hold: stalls(`stream ${round}`) && { after: 3, until: forever } };
  };

  await send(popup, 'Answer this ticket');
  const steps = [
    'request 0',
    'stream 0',
    'request 1',
    'stream 1',
    'tool',
    'request 2',
    'stream 2',
    'approval',
    'request 3',
    'stream 3',
  ];
  for (const step of steps) {
    await until(step, () => (step === 'approval' ? popup.has('button', 'Approve') : reached.has(step)));
    await app.killWorker();
    if (step === 'approval') await popup.click('button', 'Approve');
  }
  const transcript = await turnEnd(popup);
  expect(count(transcript, 'The reply is in the box')).toBe(1);
  expect(await tab.text('textbox', 'Reply')).toBe('We owe you $10.');
  expect(rates).toBe(2);
  const results = app.claude.requests
    .at(-1)
    .messages.flatMap(({ content }) => content.filter(({ type }) => type === 'tool_result'));
  expect(results.map(({ content }) => content).join('\n')).toMatch(/Parcel missing.*10/s);
  expect(results.map((result) => result.is_error)).toEqual([undefined, undefined, undefined]);
});

test('a turn resumes after the extension updates, and page tools work without a refresh', async () => {
  await app.callTool(popup, 'read_page');
  app.claude.reset();
  app.claude.script(() => new Promise(() => {}), 'After the update.');
  await send(popup, 'Hello');
  await until('the request', () => app.claude.requests.length === 1);
  await app.reloadExtension();
  await until('the request again', () => app.claude.requests.length === 2);
  popup = await app.openPopup(tab);
  await popup.waitForText('After the update.');
  await turnEnd(popup);
  expect(count((await app.callTool(popup, 'read_page')).value, 'Parcel missing')).toBe(1);
});

test('two windows on one chat agree, mid-stream and on Stop', async () => {
  const { opened, open } = gate();
  app.claude.script({ content: [text('First half, second half.')], hold: { after: 1, until: opened } });
  const address = app.extensionUrl(app.manifest.action.default_popup);
  const [first, second] = [await app.openTab(address), await app.openTab(address)];
  await send(second, 'Stream');
  await second.waitForText('First half');
  await first.page.bringToFront();
  await first.waitForText('First half');
  await first.click('button', 'Stop');
  const stopped = await turnEnd(first);
  open();
  await second.page.bringToFront();
  expect(await turnEnd(second)).toBe(stopped);
  expect(stopped).toMatch(/First half,\s+Unfinished/);
  await Promise.all([first.close(), second.close()]);
});

test('an error inside the stream is marked, and Retry shows no text twice', async () => {
  const answer = [text('Your parcel left the depot on Monday morning.')];
  app.claude.script({ content: answer, fault: { kind: 'error', after: 3 } }, answer);
  expect(await ask(popup, 'Where?')).toMatch(/Unfinished.*overloaded/s);
  await popup.click('button', 'Retry');
  await popup.waitForText('Monday morning.');
  expect(count(await turnEnd(popup), 'Your parcel left')).toBe(1);
});

test('a rate limit counts down, then goes on', async () => {
  app.claude.script(apiError(429, 'rate_limit_error', 'Slow down', { 'retry-after': '2' }), 'Through.');
  // The countdown may be over before a slow machine looks, so the page keeps what it showed.
  await popup.evaluate(() => {
    window.counted = [];
    const keep = () => window.counted.push(document.querySelector('[role=timer]')?.textContent);
    new MutationObserver(keep).observe(document, { subtree: true, childList: true, characterData: true });
  });
  expect(await ask(popup, 'Go')).toContain('Through.');
  expect(await popup.evaluate('counted.join()')).toMatch(/again in [12] s/);
});

test('the worker ignores commands and ports from a content script', async () => {
  await app.callTool(popup, 'read_page');
  const heard = await popup.evaluate(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    const [{ result }] = await chrome.scripting.executeScript({
      target: { tabId: id },
      func: async () => ({
        reply: (await chrome.runtime.sendMessage({ group: 'prompts', command: 'list' })) ?? 'none',
        port: await new Promise((resolve) =>
          chrome.runtime.connect({ name: 'events' }).onDisconnect.addListener(() => resolve('closed')),
        ),
      }),
    });
    return result;
  });
  expect(heard).toEqual({ reply: 'none', port: 'closed' });
});

test('on a full disk the reply completes, the user is told, no write runs, and nothing is damaged', async () => {
  await ask(popup, 'Before the disk filled');
  await tab.evaluate(() => Object.assign(document.querySelector('textarea'), { value: '' }));
  // unlimitedStorage puts the extension beyond quota overrides, so the worker's writes fail as a full disk makes them.
  const worker = await app.debugWorker();
  const run = (expression) => worker.send('Runtime.evaluate', { expression });
  await run(`globalThis.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = function () { throw new DOMException('Full', 'QuotaExceededError'); };`);
  expect((await app.callTool(popup, 'insert_reply', { text: 'Hello' }, 'Approve')).value).toContain('storage is full');
  await popup.waitForText('Storage is full');
  expect(await tab.text('textbox', 'Reply')).toBe('');

  await run('IDBObjectStore.prototype.add = globalThis.add');
  await worker.detach();
  app.claude.script((body) => `Seen ${body.messages.length} messages, ${resultsIn(body).length} results.`);
  await ask(popup, 'After');
  await app.killWorker();
  popup = await app.openPopup(tab);
  await popup.waitForText('Seen 7 messages');
  expect(await popup.text()).toMatch(/Before the disk filled.*Go ahead.*After/s);
  expect(await popup.text()).not.toContain('Storage is full');
});

test('with the popup closed, an alarm revives a killed turn', async () => {
  await until('the alarm', () => killed.app.claude.requests.length === 2, 90_000);
  await (await killed.app.openPopup(killed.tab)).waitForText('Revived.');
});

test('with the popup closed, a turn outlasts a 45-second silence', async () => {
  await silence.opened;
  await (await silent.app.openPopup(silent.tab)).waitForText('Worth the wait.');
  expect(silent.app.claude.requests).toHaveLength(1);
});
