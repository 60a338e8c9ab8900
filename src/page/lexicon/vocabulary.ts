import { fold } from './fold';
import { LANGUAGES, type Topic } from './languages';
import { perText } from './per-text';

/**
 * The letters of folded text, in scripts that put spaces between words. Ranges, because each `\p{L}` takes about
 * a millisecond to compile.
 */
export const LETTERS = 'a-zà-öø-\\u060b\\u0620-\\u0669\\u066e-\\u0963\\u0970-\\u0dff\\u10a0-\\u10ff\\u1200-\\u135f';
const WORD = new RegExp(`[${LETTERS}]+`, 'g');
/** With its accents, punctuation and signs. Text like this is tried against the Latin words alone. */
const LATIN = /^[^\u0370-\u1dff\u2c00-\uffff]*$/;
const LETTER = new RegExp(`[${LETTERS}]`);
const ONE_WORD = new RegExp(`^\\*?[${LETTERS}]+\\*?$`);

interface Index {
  words: Set<string>;
  stems: string[];
  endings: string[];
  middles: string[];
  /** Phrases, and words of scripts without spaces. The longest come first. */
  runs: string[];
}

function indexOf(topics: Topic[], isLatin: boolean): Index {
  const index: Index = { words: new Set(), stems: [], endings: [], middles: [], runs: [] };
  const written = Object.values(LANGUAGES).flatMap((language) => topics.flatMap((topic) => language[topic] ?? []));
  for (const entry of new Set(
    fold((isLatin ? written.filter((word) => LATIN.test(word)) : written).join('\n')).split('\n'),
  )) {
    const bare = entry.replaceAll('*', '');
    if (!bare) continue;
    if (!ONE_WORD.test(entry)) index.runs.push(bare);
    else if (entry.startsWith('*')) (entry.endsWith('*') ? index.middles : index.endings).push(bare);
    else if (entry.endsWith('*')) index.stems.push(bare);
    else index.words.add(bare);
  }
  index.runs.sort((one, other) => other.length - one.length);
  return index;
}

function holds({ words, stems, endings, middles }: Index, word: string): boolean {
  return (
    words.has(word) ||
    stems.some((stem) => word.startsWith(stem)) ||
    endings.some((ending) => word.endsWith(ending)) ||
    middles.some((middle) => word.includes(middle))
  );
}

const isInsideWord = (text: string, at: number): boolean =>
  LETTER.test(text.charAt(at - 1)) && LETTER.test(text.charAt(at));

/** The words of some topics in every language, for folded text. */
export interface Vocabulary {
  test(folded: string): boolean;
  replace(folded: string, by: (found: string) => string): string;
}

export function vocabulary(...topics: Topic[]): Vocabulary {
  const built: Index[] = [];
  function replace(folded: string, by: (found: string) => string): string {
    const isLatin = LATIN.test(folded);
    const index = built[Number(isLatin)] ?? indexOf(topics, isLatin);
    built[Number(isLatin)] = index;
    let text = folded;
    for (const run of index.runs) {
      if (!text.includes(run)) continue;
      text = text.replaceAll(run, (_, at: number, whole: string) =>
        isInsideWord(whole, at) || isInsideWord(whole, at + run.length) ? run : by(run),
      );
    }
    return text.replace(WORD, (word) => (holds(index, word) ? by(word) : word));
  }
  return { replace, test: perText((folded) => replace(folded, () => '') !== folded) };
}

/**
 * Writes a capital, of which folded text has none, over each letter of the known words, so that one small pattern
 * serves every language: "page 2 of 9" becomes "PPPP 2 of 9". The first capital to claim a word has it.
 */
export function marker(capitals: Record<string, Topic[]>): (folded: string) => string {
  const all = Object.entries(capitals).map(([capital, topics]) => ({ capital, known: vocabulary(...topics) }));
  return perText((folded) =>
    all.reduce((text, { capital, known }) => known.replace(text, ({ length }) => capital.repeat(length)), folded),
  );
}
