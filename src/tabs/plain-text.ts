import type { MarkedToken, Token, Tokens } from 'marked';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", nbsp: '\u00a0' };

function linkText({ href, tokens }: Tokens.Link): string {
  const label = inline(tokens);
  const address = href.replace(/^(?:mailto|tel):/, '');
  return address.replace(/^https?:\/\//, '') === label || address === label ? label : `${label} (${address})`;
}

function inline(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token, index) => {
      switch (token.type) {
        case 'em':
        case 'strong': {
          // Marks inside a word, as in "2*3*4" or a SKU, are text.
          const around = `${tokens[index - 1]?.raw.at(-1) ?? ''}${tokens[index + 1]?.raw[0] ?? ''}`;
          return /[a-z\d]/i.test(around) ? token.raw : inline(token.tokens);
        }
        case 'text':
          return token.tokens
            ? inline(token.tokens)
            : token.raw.replace(/&(#?\w+);/g, (raw, name) => ENTITIES[name] ?? raw);
        case 'link':
          return linkText(token);
        case 'escape':
        case 'codespan':
        case 'image':
          return token.text;
        case 'br':
          return '\n';
        default:
          return token.raw.replace(/^<br ?\/?>$/, '\n');
      }
    })
    .join('');
}

function listItem({ raw, task, checked, tokens }: Tokens.ListItem): string {
  const mark = `${/^\s*(\d+[.)])/.exec(raw)?.[1] ?? '-'} `;
  const box = task ? `[${checked ? 'x' : ' '}] ` : '';
  const body = blocks(tokens, '\n');
  return mark + (body.startsWith(box) ? '' : box) + body.replaceAll('\n', `\n${' '.repeat(mark.length)}`);
}

function block(token: MarkedToken): string {
  switch (token.type) {
    case 'heading':
    case 'paragraph':
      return inline(token.tokens);
    case 'blockquote':
      return blocks(token.tokens, '\n\n');
    case 'list':
      return token.items.map(listItem).join('\n');
    case 'table':
      return [token.header, ...token.rows].map((row) => row.map((cell) => inline(cell.tokens)).join(' | ')).join('\n');
    case 'code':
      return token.text;
    case 'space':
    case 'hr':
    case 'checkbox':
      return '';
    default:
      return inline([token]).trim();
  }
}

function blocks(tokens: Token[], gap: string): string {
  return (tokens as MarkedToken[]).map(block).filter(Boolean).join(gap);
}

/** A Markdown answer as one would type it into a reply: paragraphs, lists and addresses kept, emphasis marks dropped. */
export function plainText(markdown: string): string {
  // An import would build its patterns at every start of the worker; a required module waits for its first use.
  const { Lexer }: typeof import('marked') = require('marked');
  // The "--" above a signature would otherwise underline a heading.
  return blocks(Lexer.lex(markdown.replace(/^-- ?$/gm, '\\--')), '\n\n');
}
