import { Lexer, type Links, type MarkedToken } from 'marked';
import { MARKDOWN } from '../../../shared/markdown';

/** Block tokens only. Their inline text is lexed when it is drawn, and only if it has changed. */
function blocksOf(text: string): MarkedToken[] {
  return new Lexer().blockTokens(text, []) as MarkedToken[];
}

export interface Document {
  /** The text that `blocks` up to `settledBlocks` came from. More text cannot change those. */
  settledText: string;
  settledBlocks: number;
  blocks: MarkedToken[];
}

export const EMPTY_DOCUMENT: Document = { settledText: '', settledBlocks: 0, blocks: [] };

/** More text can extend the last block, or join it to the one before, across a blank line. */
const OPEN_BLOCKS = 3;

/** Lexes only what follows the settled part of `previous`, so a streamed answer costs the same at any length. */
export function parse(source: string, previous = EMPTY_DOCUMENT): Document {
  const text = source.replace(/\r\n?/g, '\n');
  const known = text.startsWith(previous.settledText) ? previous : EMPTY_DOCUMENT;
  const fresh = blocksOf(text.slice(known.settledText.length));
  const blocks = [...known.blocks.slice(0, known.settledBlocks), ...fresh];
  const closed = fresh.slice(
    0,
    Math.max(0, fresh.slice(0, -OPEN_BLOCKS + 1).findLastIndex(({ type }) => type === 'space') + 1),
  );
  const settledText = known.settledText + closed.map(({ raw }) => raw).join('');
  if (!text.startsWith(settledText)) return { ...known, blocks };
  return { settledText, settledBlocks: known.settledBlocks + closed.length, blocks };
}

export function linksOf(blocks: MarkedToken[]): Links {
  const definitions = blocks.filter((block) => block.type === 'def');
  return Object.assign(Object.create(null), Object.fromEntries(definitions.map((link) => [link.tag, link])));
}

/** "~5 to~10" and "2*3*4" are figures, not strikethrough or emphasis. */
function isFigure(token: MarkedToken, before = '', after = ''): boolean {
  if (token.type === 'del') return !token.raw.startsWith('~~');
  return token.type === 'em' && /[a-z\d]$/i.test(before) && /^[a-z\d]/i.test(after);
}

export function inlineOf(text: string, links: Links): MarkedToken[] {
  const lexer = new Lexer(MARKDOWN);
  lexer.tokens.links = links;
  return keepFigures(lexer.inlineTokens(text) as MarkedToken[]);
}

function keepFigures(tokens: MarkedToken[]): MarkedToken[] {
  return tokens.map((token, index) => {
    if (isFigure(token, tokens[index - 1]?.raw.slice(-1), tokens[index + 1]?.raw))
      return { type: 'text', raw: token.raw, text: token.raw };
    return 'tokens' in token && token.tokens ? { ...token, tokens: keepFigures(token.tokens as MarkedToken[]) } : token;
  });
}
