// Document search: in the worker alone, and from Enter in the popup or side panel. Run alone: npx tsx test/bench/documents.ts
import { launchWithClaude } from '../harness';
import { call, resultsIn } from '../mocks/anthropic';
import { openChat, PLACES, timeAnswer } from './chat';
import { Columns, median, percentile, print, repeat, whole } from './report';
import { random, vocabulary, words } from './text';

const WORDS_A_PAGE = 500;
const PAGES_A_FILE = 50;
const QUERIES = 40;
const RUNS = 5;

const page = () => `# ${words(3)}\n${Array.from({ length: WORDS_A_PAGE / 50 }, () => `${words(50)}.`).join('\n')}\n`;

const app = await launchWithClaude();
const tab = await app.openTab(app.serveHtml('desk.test', '<h1>Ticket</h1>'));
const settings = await app.openSettings('#documents');

/** From the page's message to the worker's answer. */
function search(query: string): Promise<number> {
  return settings.evaluate(async (input) => {
    const started = performance.now();
    const { value } = await chrome.runtime.sendMessage({ group: 'documents', command: 'search', input });
    if (!value?.length) throw new Error(`Nothing found for ${input}`);
    return performance.now() - started;
  }, query);
}

const throughTheChat = new Columns();

/** The model asks for one search, and answers once it has passages. */
async function timeQuestions(pages: number) {
  for (const place of PLACES) {
    const chat = await openChat(app, tab, place);
    for (const [name, isCold] of Object.entries({ 'Search, and answer': false, 'The same, worker stopped': true })) {
      const times = await repeat(RUNS, async () => {
        app.claude.script([call('search_internal_documents', { query: words(4) })], 'Answered.');
        const ms = await timeAnswer(app, chat, { message: 'Go', shown: 'Answered.', isCold });
        const [{ content }] = resultsIn(app.claude.requests.at(-1));
        if (content[0].type !== 'search_result') throw new Error(`The search gave no passage: ${content}`);
        return ms;
      });
      throughTheChat.set(name, `${place}, ${whole(pages)} pages`, whole(median(times)));
    }
    await chat.close();
  }
  await settings.page.bringToFront();
}

const rows = [];
try {
  let [stored, adding] = [0, 0];
  for (const pages of [500, 5000]) {
    const files = [];
    for (; stored < pages; stored += PAGES_A_FILE) {
      files.push(await app.file(`manual-${stored}.txt`, Array.from({ length: PAGES_A_FILE }, page).join('')));
    }
    const started = performance.now();
    await settings.upload('Add documents', ...files);
    await settings.page.waitForFunction(`document.body.textContent.includes('Added ${files.length} documents')`, {
      timeout: 300_000,
      polling: 100,
    });
    adding += performance.now() - started;

    await search(words(4));
    const warm = await repeat(QUERIES, () => search(words(2 + Math.floor(random() * 6))));
    const commonest = await repeat(RUNS, () => search(vocabulary[0]));
    const cold = await repeat(RUNS, () => app.idleWorker().then(() => search(words(4))));
    const times = [median(warm), percentile(warm, 0.95), median(commonest), median(cold)];
    rows.push([whole(pages), `${(adding / 1000).toFixed(1)} s`, ...times.map((ms) => `${whole(ms)} ms`)]);
    await timeQuestions(pages);
  }
} finally {
  await app.close();
}

print(
  [
    'Pages stored',
    'Adding them',
    'Warm, median',
    'Warm, 95th percentile',
    'Commonest word alone',
    'Stopped worker, median',
  ],
  rows,
);
throughTheChat.print('ms from Enter, median');
