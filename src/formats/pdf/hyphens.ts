import { WRAP } from './lines';

const WORD = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
const BROKEN = new RegExp(`(?<![\\p{L}\\p{M}])([\\p{L}\\p{M}]+)[-‐]${WRAP}([\\p{L}\\p{M}]+)`, 'gu');
/** "Pre- and post-sale". */
const CONJUNCTION = /^(and|or|und|oder|en|och|og)$/;

/**
 * Whether a hyphen at a line's end belongs to its word is told from the rest of the document. In doubt it stays, as
 * the page shows it, and search finds the word either way.
 */
export function hyphenResolver(texts: string[]): (text: string) => string {
  if (!texts.some((text) => text.includes(WRAP))) return (text) => text;
  const whole = texts.join('\n').toLowerCase();
  const words = new Set(whole.replace(BROKEN, ' ').match(WORD));
  const breaks = [...whole.matchAll(BROKEN)];
  const isHyphenated = breaks.filter(([, start, end]) => words.has(`${start}${end}`)).length > breaks.length / 4;

  function isOneWord(start: string, end: string): boolean {
    if (words.has(`${start}-${end}`)) return false;
    const isWord = (part: string): boolean => part === 'non' || (part.length > 3 && words.has(part));
    return words.has(start + end) || (isHyphenated && !isWord(start) && !isWord(end));
  }

  const resolve = (token: string): string =>
    token
      .replace(BROKEN, (broken, start: string, end: string) => {
        // An address or a code is never respelt.
        if (/[@/\d]|\p{L}\.\p{L}/u.test(token) || /\p{Ll}$/u.test(start) !== /^\p{Ll}/u.test(end)) return broken;
        if (CONJUNCTION.test(end) && !words.has((start + end).toLowerCase())) return `${start}- ${end}`;
        return isOneWord(start.toLowerCase(), end.toLowerCase()) ? start + end : broken;
      })
      .replaceAll(WRAP, '');
  return (text) =>
    text.includes(WRAP) ? text.replace(/\S+/g, (token) => (token.includes(WRAP) ? resolve(token) : token)) : text;
}
