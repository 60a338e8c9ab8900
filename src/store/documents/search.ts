import {
  library,
  NO_TOTALS,
  type Passage,
  POSTING_SIZE,
  type Shard,
  type StoredDocument,
  type Totals,
} from './database';
import { linkTo } from './link';
import { isFormOf, shardOf, wordsOf } from './words';

export interface Hit {
  /** The document's name, then the heading or page. */
  title: string;
  text: string;
  /** Opens the document at this passage. */
  source: string;
}

interface Term {
  word: string;
  /** How many passages hold a form of it. */
  size: number;
  /** By passage number: how often it is there. */
  counts: Float32Array;
}

/** What the index says of one query. */
interface Matches {
  terms: Term[];
  /** The passages that hold any of its words. */
  numbers: number[];
  /** By passage number: its length in words. */
  lengths: Uint32Array;
}

const HITS = 6;
const QUERY_WORDS = 32;
// BM25+'s k, b and δ.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.7;
const PRESENCE = 0.5;
const OTHER_FORM_WEIGHT = 0.6;
/** In a small library these are as rare as any word, and would outrank the ones that matter. */
const FILLERS = new Set(
  'a an and are can do does for how i in is it my of on or our the to we what when with der die das und ist le la les de el'.split(
    ' ',
  ),
);

function matchesOf(words: string[], shards: (Shard | undefined)[], { nextPassage }: Totals): Matches {
  const numbers: number[] = [];
  const lengths = new Uint32Array(nextPassage);
  const terms = words.map((word, index): Term => {
    const counts = new Float32Array(nextPassage);
    let size = 0;
    for (const [form, postings] of shards[index] ?? []) {
      if (form !== word && !isFormOf(form, word)) continue;
      const weight = form === word ? 1 : OTHER_FORM_WEIGHT;
      for (let at = 0; at < postings.length; at += POSTING_SIZE) {
        const passage = postings[at] as number;
        if (!counts[passage]) size++;
        if (!lengths[passage]) numbers.push(passage);
        counts[passage] = (counts[passage] as number) + (postings[at + 1] as number) * weight;
        lengths[passage] = postings[at + 2] as number;
      }
    }
    return { word, size, counts };
  });
  return { terms: terms.filter(({ size }) => size > 0), numbers, lengths };
}

/** The best passages' numbers, by BM25+ times the number of the query's words that a passage holds. */
function rank({ terms, numbers, lengths }: Matches, totals: Totals): number[] {
  const rarities = terms.map(({ size }) => Math.log((totals.passages + 1) / (size + 0.5)));
  const best: { passage: number; score: number }[] = [];
  for (const passage of numbers) {
    const length = ((lengths[passage] as number) * totals.passages) / totals.words;
    const damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * length);
    let sum = 0;
    let held = 0;
    for (let index = 0; index < terms.length; index++) {
      const count = (terms[index] as Term).counts[passage];
      if (!count) continue;
      sum += (rarities[index] as number) * (PRESENCE + (count * (SATURATION + 1)) / (count + damping));
      held++;
    }
    const score = sum * held;
    if (score <= (best[HITS - 1]?.score ?? 0)) continue;
    best.push({ passage, score });
    best.sort((a, b) => b.score - a.score).splice(HITS);
  }
  return best.map(({ passage }) => passage);
}

function hitOf(document: StoredDocument, { heading, page, text }: Passage, index: number): Hit {
  const title = [document.name, heading, page && `page ${page}`].filter(Boolean).join(' · ');
  return { title, text, source: linkTo({ documentId: document.id, index }) };
}

/** Every passage, unless the library has more words than this. */
export async function wholeLibrary(mostWords: number): Promise<Hit[] | undefined> {
  const transaction = (await library()).transaction(['documents', 'passages', 'totals']);
  const { words } = (await transaction.objectStore('totals').get('all')) ?? NO_TOTALS;
  if (words > mostWords) return undefined;
  const hits = (await transaction.objectStore('documents').getAll()).map(async (document) => {
    const range = IDBKeyRange.bound(document.first, document.first + document.passages, false, true);
    return (await transaction.objectStore('passages').getAll(range)).map((each, index) => hitOf(document, each, index));
  });
  return (await Promise.all(hits)).flat();
}

export async function searchDocuments(query: string): Promise<Hit[]> {
  const all = [...new Set(wordsOf(query))];
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : all).slice(0, QUERY_WORDS);
  const transaction = (await library()).transaction(['documents', 'passages', 'shards', 'totals']);
  const [totals = NO_TOTALS, shards] = await Promise.all([
    transaction.objectStore('totals').get('all'),
    Promise.all(words.map((word) => transaction.objectStore('shards').get(shardOf(word)))),
  ]);
  const best = rank(matchesOf(words, shards, totals), totals);
  const hits = best.map(async (number): Promise<Hit[]> => {
    const passage = await transaction.objectStore('passages').get(number);
    const document = passage && (await transaction.objectStore('documents').get(passage.documentId));
    return document ? [hitOf(document, passage, number - document.first)] : [];
  });
  return (await Promise.all(hits)).flat();
}
