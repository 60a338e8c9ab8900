// Document search in the production worker. Run alone: npx tsx test/bench/documents.ts
import { launch } from '../harness';

const WORDS_A_PAGE = 500;
const PAGES_A_FILE = 50;
const VOCABULARY = 50_000;
const QUERIES = 40;
const COLD_RUNS = 5;

let seed = 5;
function random() {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const pick = (letters: string) => letters[Math.floor(random() ** 1.5 * letters.length)];
const syllable = () => pick('tnsrlcdmpbgfv') + pick('eaoiu') + (random() < 0.4 ? pick('nrst') : '');
const vocabulary = Array.from({ length: VOCABULARY }, (_, rank) =>
  Array.from({ length: rank < 50 ? 1 : 2 + Math.floor(random() * 2) }, syllable).join(''),
);
/** Zipf's law, as in real text: the commonest words are in nearly every passage. */
const word = () => vocabulary[Math.floor(VOCABULARY ** random()) - 1];
const words = (count: number) => Array.from({ length: count }, word).join(' ');
const page = () => `# ${words(3)}\n${Array.from({ length: WORDS_A_PAGE / 50 }, () => `${words(50)}.`).join('\n')}\n`;
const at = (times: number[], share: number) =>
  Math.round(times.sort((a, b) => a - b)[Math.floor((times.length - 1) * share)]);

const app = await launch();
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

console.log(
  '| Pages stored | Adding them | Warm, median | Warm, 95th percentile | Commonest word alone | Stopped worker, median |',
);
console.log('|--:|--:|--:|--:|--:|--:|');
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

    const [warm, commonest, cold] = [[], [], []];
    await search(words(4));
    for (let run = 0; run < QUERIES; run++) warm.push(await search(words(2 + (run % 6))));
    for (let run = 0; run < COLD_RUNS; run++) commonest.push(await search(vocabulary[0]));
    for (let run = 0; run < COLD_RUNS; run++) {
      await app.killWorker();
      cold.push(await search(words(4)));
    }
    const times = [at(warm, 0.5), at(warm, 0.95), at(commonest, 0.5), at(cold, 0.5)].map((ms) => `${ms} ms`);
    console.log(`| ${pages.toLocaleString('en')} | ${(adding / 1000).toFixed(1)} s | ${times.join(' | ')} |`);
  }
} finally {
  await app.close();
}
