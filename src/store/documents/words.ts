let segmenter: Intl.Segmenter | undefined;

/** Accents, and the vowel marks that Hebrew and Arabic writers mostly leave out. */
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u065f]|\u0640|\p{Cf}/gu;
const ARABIC_ARTICLE = /^[وب]?ال(?=...)/;
/** A raised number after a figure or a word, but not in a unit such as m². */
const FOOTNOTE_MARK = /[⁰¹²³⁴-⁹](?<=(?:\d|\p{L}{3}).)[⁰¹²³⁴-⁹]*/gu;
const HYPHENATED = /^\P{L}*(\p{L}+(?:[-‐]\p{L}+)+)\P{L}*$/u;
const PLAIN_WORD = /^[a-z]+$/;
/** A word or a figure between signs that are no part of it. */
const PUNCTUATED = /^[("“$€£]*([a-z]+|\d+(?:[.,]\d+)*|)[.,;:!?%)"”|]*$/;
const LONGEST_WORD = 60;

/** The words of a text in any script, without case or accents. A hyphenated word is given in parts and as one. */
export function wordsOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  const words: string[] = [];
  // The segmenter is slow, and plain words between spaces do not need it.
  for (const run of text
    .replace(FOOTNOTE_MARK, ' ')
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s'’]+/)) {
    const plain = PLAIN_WORD.test(run) ? run : PUNCTUATED.exec(run)?.[1];
    if (plain !== undefined) words.push(plain);
    else {
      const joined = HYPHENATED.exec(run)?.[1]?.replace(/[-‐]/g, '');
      for (const { segment } of segmenter.segment(joined ? `${run} ${joined}` : run)) {
        if (!/[\p{L}\p{N}]/u.test(segment)) continue;
        const bare = segment.normalize('NFD').replace(OPTIONAL_MARKS, '');
        words.push(bare.replaceAll('ß', 'ss').replaceAll('ı', 'i').replace(ARABIC_ARTICLE, ''));
      }
    }
  }
  return words.filter((word) => word && word.length <= LONGEST_WORD);
}

/** Forms of one word begin alike, so they share a shard. */
export function shardOf(word: string): string {
  return /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.exec(word)?.[0] ?? word.slice(0, /^\d/.test(word) ? 2 : 3);
}

/** Stands in for a stemmer in every language: "policy" finds "policies", and "Rückgabe" finds "Rückgabefrist". */
export function isFormOf(word: string, wanted: string): boolean {
  if (/\d/.test(wanted)) return false;
  let shared = 0;
  while (shared < wanted.length && word[shared] === wanted[shared]) shared++;
  const [wordEnding, wantedEnding] = [word.slice(shared), wanted.slice(shared)];
  if (shared >= 6 && !wantedEnding) return true;
  if (shared >= 5 && wordEnding.length <= 3 && wantedEnding.length <= 3) return true;
  const endings = wordEnding + wantedEnding;
  return shared >= 4 ? endings.length <= 4 : shared === 3 && endings === 's';
}
