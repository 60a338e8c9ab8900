import MiniSearch from 'minisearch';
import { library, NO_TOTALS, POSTING_SIZE, type Shard, type Totals } from './database';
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
const SHORTLIST = 200;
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

/** The weight that MiniSearch gives a word which `size` passages hold. */
const rarityOf = (size: number, { passages }: Totals): number => Math.log((passages + 1) / (size + 0.5));

/** The likeliest passages, by a rough score: MiniSearch's time grows with every passage that it is given. */
function shortlist({ terms, numbers, lengths }: Matches, totals: Totals): number[] {
  if (numbers.length <= SHORTLIST) return numbers;
  const rarities = terms.map(({ size }) => rarityOf(size, totals));
  const scores = numbers.map((passage) => {
    const length = ((lengths[passage] as number) * totals.passages) / totals.words;
    let score = 0;
    let held = 0;
    for (let index = 0; index < terms.length; index++) {
      const count = (terms[index] as Term).counts[passage];
      if (!count) continue;
      score += (rarities[index] as number) * (1 + (4 * count) / (count + 0.4 + 0.8 * length));
      held++;
    }
    return score * held;
  });
  const least = new Float64Array(scores).sort().at(-SHORTLIST) as number;
  const better = numbers.filter((_, index) => (scores[index] as number) > least);
  return [...better, ...numbers.filter((_, index) => scores[index] === least).slice(0, SHORTLIST - better.length)];
}

/** Passage numbers, best first, from a search index that holds the shortlist alone but knows the size of the whole. */
function rank(matches: Matches, totals: Totals): number[] {
  const listed = shortlist(matches, totals);
  const terms = matches.terms.map((term) => ({ ...term, held: listed.filter((passage) => term.counts[passage]) }));
  const byPassage = <Value>(passages: number[], valueFor: (passage: number) => Value): Record<number, Value> =>
    Object.fromEntries(passages.map((passage) => [passage, valueFor(passage)]));
  const engine = MiniSearch.loadJS(
    {
      serializationVersion: 2,
      documentCount: totals.passages,
      nextId: totals.nextPassage,
      fieldIds: { text: 0 },
      averageFieldLength: [totals.words / totals.passages],
      storedFields: {},
      documentIds: byPassage(listed, (passage) => passage),
      fieldLength: byPassage(listed, (passage) => [matches.lengths[passage] as number]),
      index: terms.map(({ word, held, counts }) => [
        word,
        { 0: byPassage(held, (passage) => counts[passage] as number) },
      ]),
    },
    { fields: ['text'], tokenize: (word) => [word], processTerm: (word) => word },
  );
  // A word must weigh as it does in the whole library, not in the shortlist.
  const queries = terms.map(({ word, size, held }) => ({
    queries: [word],
    boostTerm: () => rarityOf(size, totals) / rarityOf(held.length, totals),
  }));
  return engine.search({ queries }).map(({ id }) => id);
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
  const best = rank(matchesOf(words, shards, totals), totals).slice(0, HITS);
  const hits = best.map(async (number): Promise<Hit[]> => {
    const passage = await transaction.objectStore('passages').get(number);
    const document = passage && (await transaction.objectStore('documents').get(passage.documentId));
    if (!document) return [];
    const { heading, page, text } = passage;
    const title = [document.name, heading, page && `page ${page}`].filter(Boolean).join(' · ');
    return [{ title, text, source: linkTo({ documentId: document.id, index: number - document.first }) }];
  });
  return (await Promise.all(hits)).flat();
}
