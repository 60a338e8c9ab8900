// The chat's own work, in the popup and the side panel: opening, streaming and history.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtExtension } from '../../scripts/lib/build';
import { asked, END, said, seedChats, startChat } from '../browser/ui/support';
import type { View } from '../harness';
import { text } from '../mocks/anthropic';
import { openChat, PLACES, type Place, timeAnswer, timeInPage, typing } from './chat';
import { Columns, median, repeat, whole } from './report';

const OPENINGS = 9;
const RUNS = 5;
const ANSWER_BYTES = [5000, 50_000];
/** The open chat has half as many messages. */
const CHATS = [200, 2000];

const [streaming, history] = [new Columns(), new Columns()];

const { app, api, tab } = await startChat();

/** Gzipped size of every script that the chat has run. */
async function scriptBytes(chat: View) {
  const client = await chat.page.createCDPSession();
  const urls = new Set<string>();
  client.on('Debugger.scriptParsed', ({ url }) => url.startsWith(app.extensionUrl()) && urls.add(url));
  await client.send('Debugger.enable');
  await client.detach();
  const sizes = [...urls].map(
    (url) => gzipSync(readFileSync(path.join(builtExtension('chrome'), new URL(url).pathname))).length,
  );
  return `${(sizes.reduce((total, size) => total + size, 0) / 1000).toFixed(1)} kB`;
}

/** The chat marks `ready` once the message box has the cursor. */
async function timeOpening(place: Place, column: string, shown: string) {
  let bytes = '';
  const openings = await repeat(OPENINGS, async () => {
    await app.idleWorker();
    const chat = await openChat(app, tab, place);
    await chat.waitForText(shown);
    const ready = await chat.evaluate(() => performance.getEntriesByName('ready')[0].startTime);
    bytes ||= await scriptBytes(chat);
    await chat.close();
    return ready;
  });
  history.set('Ready for typing, worker stopped', column, whole(median(openings)));
  history.set('Gzipped script once drawn', column, bytes);
}

function fill(bytes: number, head: string, piece: (index: number) => string) {
  let answer = head;
  for (let index = 0; answer.length < bytes; index += 1) answer += piece(index);
  return `${answer}\n\nThe end.`;
}

const sentence = (index: number) =>
  `Order **ORD-${index}** left on time, see [tracking](https://ups.test/${index}) and \`${index}\`.`;
const answersOf = (bytes: number) => ({
  'mixed Markdown': fill(
    bytes,
    '',
    (n) => `## Part ${n}\n\n${sentence(n)} ${sentence(n)}\n\n- one\n- two\n\n| A | B |\n|---|---|\n| ${n} | x |\n\n`,
  ),
  'one list': fill(bytes, '', (n) => `- ${sentence(n)}\n`),
  'one table': fill(
    bytes,
    '| Order | Customer | Status | Total |\n|---|---|---|---|\n',
    (n) => `| ORD-${n} | Customer number ${n} | **Shipped** | $${n}.00 |\n`,
  ),
  'one paragraph': fill(bytes, '', (n) => `${sentence(n)} `),
});

/** From a trace, which has each task's own processor time as well as the wall time that other programs stretch. */
async function longestTask(chat: View, work: () => Promise<unknown>) {
  await chat.page.tracing.start({ categories: ['-*', 'toplevel', 'blink.user_timing'] });
  await chat.evaluate(() => void performance.mark('bench'));
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await chat.page.tracing.stop()).toString());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'bench');
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith('RunTask'));
  const longest = (field: string) => whole(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return `${longest('dur')} (${longest('tdur')})`;
}

async function timeStreaming(place: Place, bytes: number) {
  for (const [name, answer] of Object.entries(answersOf(bytes))) {
    await app.inExtension(() => localStorage.clear());
    const chat = await openChat(app, tab, place);
    api.script({ content: [text(answer)], chunk: 100, paceMs: 5 });
    await chat.waitForText('At your service');
    const task = await longestTask(chat, async () => {
      await chat.page.type('textarea', 'Go\n');
      await chat.page.waitForSelector('.answer-actions');
      await chat.page.waitForFunction(() => document.querySelector('.markdown').lastChild.textContent === 'The end.');
    });
    streaming.set(`As ${name}`, `${place}, ${bytes / 1000} kB`, task);
    await chat.close();
  }
}

const click = (selector: string) => `document.querySelector('${selector}').click()`;
const TOGGLE_HISTORY = click('[aria-label=History]');
const ROWS = `document.querySelectorAll('.history-row').length`;
let replies = 0;

async function timeHistory(place: Place, column: string, query: string) {
  const runs = await repeat(RUNS, async () => {
    const chat = await openChat(app, tab, place);
    const list = await timeInPage(chat, TOGGLE_HISTORY, `${ROWS} > 1`);
    const search = await timeInPage(chat, typing('[type=search]', query), `${ROWS} === 1`);
    await chat.evaluate(TOGGLE_HISTORY);
    const ask = (isCold: boolean) => {
      const shown = `Reply ${++replies}.`;
      api.reset();
      api.script(shown);
      return timeAnswer(app, chat, { message: 'Thanks', shown, isCold, isNew: false });
    };
    const times = {
      'History listed': list,
      'History searched, with its 120 ms typing pause': search,
      'An answer in the open chat': await ask(false),
      'The same, worker stopped': await ask(true),
    };
    await chat.close();
    return times;
  });
  for (const name of Object.keys(runs[0])) history.set(name, column, whole(median(runs.map((times) => times[name]))));
}

const turns = (count: number, seed: number) =>
  Array.from({ length: count }, (_, n) => [
    asked(`Where is order ${seed}-${n}?`),
    said(`${sentence(n).repeat(3)} Turn ${n}.`),
    END,
  ]).flat();

/** Adds chats up to `count`, and opens a long one. */
async function seed(from: number, count: number) {
  const short = Array.from({ length: count - from - 1 }, (_, n) => ({
    id: `chat-${from + n}`,
    entries: turns(3, from + n),
  }));
  await seedChats(app, [{ id: `long-${count}`, entries: turns(count / 4, 0) }, ...short]);
}

try {
  for (const place of PLACES) await timeOpening(place, `${place}, empty`, 'At your service');
  for (const [step, count] of CHATS.entries()) {
    await seed(CHATS[step - 1] ?? 0, count);
    const columnOf = (place: Place) => `${place}, ${whole(count)} chats`;
    for (const place of PLACES) await timeOpening(place, columnOf(place), `Turn ${count / 4 - 1}.`);
    for (const place of PLACES) await timeHistory(place, columnOf(place), `${count - 23}-2?`);
  }
  for (const place of PLACES) for (const bytes of ANSWER_BYTES) await timeStreaming(place, bytes);
} finally {
  await app.close();
}

history.print('ms, median; the open chat has half as many messages as there are chats');
streaming.print('Longest task while streaming, ms (its processor time)');
