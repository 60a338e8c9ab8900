import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { builtExtension } from '../../scripts/lib/build';
import { asked, END, said, seedChats, startChat } from '../browser/ui/support';
import type { View } from '../harness';
import { text } from '../mocks/anthropic';

const OPENINGS = 9;
const ANSWER_BYTES = 50_000;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (value: number) => `${value.toFixed(0)} ms`;
const rows: string[][] = [];

const { app, api, tab } = await startChat();

/** Gzipped size of every script that the popup has run. */
async function scriptBytes(popup: View) {
  const client = await popup.page.createCDPSession();
  const urls = new Set<string>();
  client.on('Debugger.scriptParsed', ({ url }) => url.startsWith(app.extensionUrl()) && urls.add(url));
  await client.send('Debugger.enable');
  await client.detach();
  const sizes = [...urls].map(
    (url) => gzipSync(readFileSync(path.join(builtExtension('chrome'), new URL(url).pathname))).length,
  );
  return `${(sizes.reduce((total, size) => total + size, 0) / 1000).toFixed(1)} kB`;
}

/** The popup marks `ready` once the message box has the cursor. */
async function open(name: string, shown: string) {
  const times = [];
  let bytes = '';
  for (let opening = 0; opening < OPENINGS; opening += 1) {
    const popup = await app.openPopup(tab);
    await popup.waitForText(shown);
    times.push(await popup.evaluate(() => performance.getEntriesByName('ready')[0].startTime));
    bytes ||= await scriptBytes(popup);
    await popup.close();
    await app.killWorker();
  }
  rows.push(
    [`Ready for typing, ${name}, worker stopped`, ms(median(times))],
    [`Gzipped script once drawn, ${name}`, bytes],
  );
}

function fill(head: string, piece: (index: number) => string) {
  let answer = head;
  for (let index = 0; answer.length < ANSWER_BYTES; index += 1) answer += piece(index);
  return `${answer}\n\nThe end.`;
}

const sentence = (index: number) =>
  `Order **ORD-${index}** left on time, see [tracking](https://ups.test/${index}) and \`${index}\`.`;
const ANSWERS = {
  'mixed Markdown': fill(
    '',
    (n) => `## Part ${n}\n\n${sentence(n)} ${sentence(n)}\n\n- one\n- two\n\n| A | B |\n|---|---|\n| ${n} | x |\n\n`,
  ),
  'one list': fill('', (n) => `- ${sentence(n)}\n`),
  'one table': fill(
    '| Order | Customer | Status | Total |\n|---|---|---|---|\n',
    (n) => `| ORD-${n} | Customer number ${n} | **Shipped** | $${n}.00 |\n`,
  ),
  'one paragraph': fill('', (n) => `${sentence(n)} `),
};

/** From a trace, which has each task's own processor time as well as the wall time that other programs stretch. */
async function longestTask(popup: View, work: () => Promise<unknown>) {
  await popup.page.tracing.start({ categories: ['-*', 'toplevel', 'blink.user_timing'] });
  await popup.evaluate(() => void performance.mark('bench'));
  await work();
  const { traceEvents } = JSON.parse(Buffer.from(await popup.page.tracing.stop()).toString());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'bench');
  const tasks = traceEvents.filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith('RunTask'));
  const longest = (field: string) => ms(tasks.reduce((most, task) => Math.max(most, task[field] ?? 0), 0) / 1000);
  return `${longest('dur')} (processor ${longest('tdur')})`;
}

async function stream(name: string, answer: string) {
  // No query by role here: it would turn on the accessibility tree, which only a screen reader does for users.
  await app.inExtension(() => localStorage.clear());
  const popup = await app.openPopup(tab);
  api.script({ content: [text(answer)], chunk: 100, paceMs: 5 });
  await popup.waitForText('At your service');
  const task = await longestTask(popup, async () => {
    await popup.page.keyboard.type('Go\n');
    await popup.page.waitForSelector('.answer-actions');
    await popup.page.waitForFunction(() => document.querySelector('.markdown').lastChild.textContent === 'The end.');
  });
  rows.push([`Longest task, streaming 50 kB as ${name}`, task]);
}

async function search(query: string) {
  const popup = await app.openPopup(tab);
  await popup.click('button', 'History');
  await popup.page.waitForSelector('.history-row');
  const took = await popup.evaluate(async (words) => {
    const box = document.querySelector<HTMLInputElement>('[type=search]');
    const start = performance.now();
    box.value = words;
    box.dispatchEvent(new Event('input'));
    while (document.querySelectorAll('.history-row').length !== 1) await new Promise((tick) => setTimeout(tick, 2));
    return performance.now() - start;
  }, query);
  rows.push(['History search over 2,000 chats, with its 120 ms typing pause', ms(took)]);
}

const turns = (count: number, seed: number) =>
  Array.from({ length: count }, (_, n) => [
    asked(`Where is order ${seed}-${n}?`),
    said(`${sentence(n).repeat(3)} Turn ${n}.`),
    END,
  ]).flat();

try {
  await open('empty', 'At your service');
  for (const [name, answer] of Object.entries(ANSWERS)) await stream(name, answer);
  const others = Array.from({ length: 1999 }, (_, n) => ({ id: `chat-${n}`, entries: turns(3, n) }));
  await seedChats(app, [{ id: 'long', entries: turns(500, 0) }, ...others]);
  await open('2,000 chats and a 1,000-message chat open', 'Turn 499.');
  await search('order 1777-2');
} finally {
  await app.close();
}

console.log(['| Chat interface | Result |', '|---|---|', ...rows.map((row) => `| ${row.join(' | ')} |`)].join('\n'));
