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
  forms: [form: string, postings: Uint32Array][];
  size: number;
}

const HITS = 6;
const QUERY_WORDS = 32;
/** Past this many postings the query's commonest words are left out: they say least, and cost most. */
const POSTING_BUDGET = 12_000;
const OTHER_FORM_WEIGHT = 0.6;
/** In a small library these are as rare as any word, and would outrank the ones that matter. */
const FILLERS = new Set(
  'a an and are can do does for how i in is it my of on or our the to we what when with der die das und ist le la les de el'.split(
    ' ',
  ),
);

function termOf(word: string, shard: Shard | undefined): Term {
  const forms = [...(shard ?? [])].filter(([form]) => form === word || isFormOf(form, word));
  return { word, forms, size: forms.reduce((sum, [, postings]) => sum + postings.length / POSTING_SIZE, 0) };
}

function withinBudget(terms: Term[]): Term[] {
  let spent = 0;
  return terms
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.size - b.size)
    .filter(({ size }, index) => {
      spent += size;
      return index === 0 || spent <= POSTING_BUDGET;
    });
}

/** Passage numbers, best first, from a search index that holds these terms alone but knows the size of the whole. */
function rank(terms: Term[], { passages, words, nextPassage }: Totals): number[] {
  const documentIds: Record<number, number> = {};
  const fieldLength: Record<number, number[]> = {};
  const index = terms.map(({ word, forms }): [string, Record<number, Record<number, number>>] => {
    const counts: Record<number, number> = {};
    for (const [form, postings] of forms) {
      for (let at = 0; at < postings.length; at += POSTING_SIZE) {
        const passage = postings[at] as number;
        counts[passage] =
          (counts[passage] ?? 0) + (postings[at + 1] as number) * (form === word ? 1 : OTHER_FORM_WEIGHT);
        documentIds[passage] = passage;
        fieldLength[passage] ??= [postings[at + 2] as number];
      }
    }
    return [word, { 0: counts }];
  });
  const engine = MiniSearch.loadJS(
    {
      serializationVersion: 2,
      documentCount: passages,
      nextId: nextPassage,
      fieldIds: { text: 0 },
      averageFieldLength: [words / passages],
      storedFields: {},
      documentIds,
      fieldLength,
      index,
    },
    { fields: ['text'], tokenize: (word) => [word], processTerm: (word) => word },
  );
  return engine.search({ queries: terms.map(({ word }) => word) }).map(({ id }) => id);
}

export async function searchDocuments(query: string): Promise<Hit[]> {
  const all = [...new Set(wordsOf(query))];
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : all).slice(0, QUERY_WORDS);
  const transaction = (await library()).transaction(['documents', 'passages', 'shards', 'totals']);
  const [totals = NO_TOTALS, terms] = await Promise.all([
    transaction.objectStore('totals').get('all'),
    Promise.all(words.map(async (word) => termOf(word, await transaction.objectStore('shards').get(shardOf(word))))),
  ]);
  const best = rank(withinBudget(terms), totals).slice(0, HITS);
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
