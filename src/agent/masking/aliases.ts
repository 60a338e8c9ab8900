import { mapStrings } from '../../shared/text';
import type { Block, Entry } from '../log';

export type Alias = [placeholder: string, real: string];

export function aliasesIn(entries: readonly Entry[]): Alias[] {
  return entries.flatMap((entry) => (entry.kind === 'aliases' ? entry.pairs : []));
}

// Scripts written without spaces have no word edges. In JSON, the letter of an escaped line break is not a letter.
const WORD = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\p{N}]`;
const START = String.raw`(?:(?<!${WORD})|(?<=\\[nrt])|(?!${WORD}))`;
const END = `(?:(?!${WORD})|(?<!${WORD}))`;

// In JSON, a quotation mark or a slash may have backslashes before it.
const escaped = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/["/]/g, String.raw`\\*$&`)
    .replace(/\s+/g, String.raw`\s+`);

/** Spellings that differ only in case, spacing or JSON's escaping are one value. */
export const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/\\+(?=["/])/g, '');

/** Some servers write "Zoë" as "Zo\u00eb". What JSON must escape stays so. */
export const withoutEscapes = (text: string): string =>
  text.replace(/\\+u(?!00[01]|0022|005c)([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** Replaces each known value with its placeholder. */
export function masker(aliases: readonly Alias[]): (text: string) => string {
  if (aliases.length === 0) return (text) => text;
  const placeholders = new Map(aliases.map(([placeholder, real]) => [keyOf(real), placeholder]));
  const values = aliases.map(([, real]) => real).sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`${START}(?:${values.map(escaped).join('|')})${END}`, 'giu');
  // A lone name in lower case is more likely a word: "will", "may", "bill".
  const isCommonWord = (found: string): boolean => /^\p{Ll}+$/u.test(found);
  // JSON stays JSON when one of its numbers becomes a placeholder.
  const withNumbersQuoted = (text: string): string =>
    /^(\{|\[+\{?)\s*"/.test(text)
      ? text.replace(/"(?:[^"\\]|\\.)*"?|-?\d[\d.]*/g, (token) => (placeholders.has(token) ? `"${token}"` : token))
      : text;
  return (text) =>
    withNumbersQuoted(withoutEscapes(text)).replace(pattern, (found) =>
      isCommonWord(found) ? found : (placeholders.get(keyOf(found)) ?? found),
    );
}

export function unmasker(aliases: readonly Alias[]): (text: string) => string {
  const reals = new Map(aliases);
  return (text) => text.replace(/\[[A-Z]+_\d+\]/g, (placeholder) => reals.get(placeholder) ?? placeholder);
}

const LEFT_OUT: Block = { type: 'text', text: '[An image or PDF is left out: it cannot be masked.]' };

/** Changes what blocks say, never their ids or types. */
export function maskBlocks<Item extends { type: string }>(
  blocks: readonly Item[],
  mask: (text: string) => string,
): Item[] {
  const masked = (block: Block): unknown => {
    switch (block.type) {
      case 'text':
        return { ...block, text: mask(block.text) };
      case 'tool_use':
        return { ...block, input: mapStrings(block.input, mask) };
      case 'tool_result':
        return {
          ...block,
          content: typeof block.content === 'string' ? mask(block.content) : maskBlocks(block.content ?? [], mask),
        };
      case 'search_result':
        return { ...block, title: mask(block.title), content: maskBlocks(block.content, mask) };
      case 'document':
        if (block.source.type !== 'text') return LEFT_OUT;
        return {
          ...block,
          title: block.title && mask(block.title),
          source: { ...block.source, data: mask(block.source.data) },
        };
      case 'image':
        return LEFT_OUT;
      default:
        return block;
    }
  };
  return blocks.map((block) => masked(block as Block) as Item);
}
