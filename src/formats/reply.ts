// A Markdown answer as a reply box takes it: as one would type it, and as HTML for a rich editor.
import type { MarkedToken, Token, Tokens } from 'marked';
import type { Reply } from '../page/reply/insert';
import { CJK, MARKDOWN } from '../shared/markdown';

type Mark = 'strong' | 'em' | 'del';

interface Style {
  text(text: string): string;
  mark(type: Mark, inner: string): string;
  link(inner: string, token: Tokens.Link): string;
  paragraph(inner: string): string;
  /** Each item is its blocks. */
  list(items: string[][], token: Tokens.List): string;
  gap: string;
}

/** What plain text gives in brackets after a link's words, unless they say the same. */
function addressOf({ href, tokens }: Tokens.Link): string | undefined {
  const [label, address] = [inline(tokens, PLAIN), href.replace(/^(?:mailto|tel):/, '')];
  return address === label || address.replace(/^https?:\/\//, '') === label ? undefined : address;
}

const PLAIN: Style = {
  text: (text) => text,
  mark: (_, inner) => inner,
  link: (inner, token) => (addressOf(token) ? `${inner} (${addressOf(token)})` : inner),
  paragraph: (inner) => inner,
  list: (items, { ordered, start }) =>
    items
      .map((blocks, at) => {
        const mark = ordered ? `${Number(start) + at}. ` : '- ';
        return mark + blocks.join('\n').replaceAll('\n', `\n${' '.repeat(mark.length)}`);
      })
      .join('\n'),
  gap: '\n\n',
};

const TAGS: Record<Mark, string> = { strong: 'strong', em: 'em', del: 's' };
const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Only these tags are ever written. HTML in the answer stays text, and nothing is loaded. */
const RICH: Style = {
  text: (text) => escaped(text).replaceAll('\n', '<br>'),
  mark: (type, inner) => `<${TAGS[type]}>${inner}</${TAGS[type]}>`,
  link: (inner, token) =>
    /^(https?|mailto|tel):/i.test(token.href)
      ? `<a href="${escaped(token.href)}">${inner}</a>`
      : RICH.text(PLAIN.link(inline(token.tokens, PLAIN), token)),
  paragraph: (inner) => `<p>${inner}</p>`,
  list(items, { ordered, start }) {
    const lines = items.map((blocks) => `<li>${blocks.join('').replace(/^<p>(.*?)<\/p>/, '$1')}</li>`).join('');
    return ordered ? `<ol${start === 1 ? '' : ` start="${Number(start)}"`}>${lines}</ol>` : `<ul>${lines}</ul>`;
  },
  gap: '',
};

function decoded(text: string): string {
  if (!text.includes('&')) return text;
  const { decodeHTMLStrict }: typeof import('entities/lib/decode.js') = require('entities/lib/decode.js');
  return decodeHTMLStrict(text);
}

function inline(tokens: Token[], style: Style): string {
  return (tokens as MarkedToken[])
    .map((token, index) => {
      switch (token.type) {
        case 'em':
        case 'strong':
        case 'del': {
          // Marks inside a word, as in "2*3*4" or a SKU, are text, and so is the "~" of "~5 to~10".
          const around = `${tokens[index - 1]?.raw.at(-1) ?? ''}${tokens[index + 1]?.raw[0] ?? ''}`;
          const isText =
            token.type === 'del' ? !token.raw.startsWith('~~') : /[a-z\d]/i.test(around) && !CJK.test(token.raw);
          return isText ? style.text(token.raw) : style.mark(token.type, inline(token.tokens, style));
        }
        case 'text':
          return token.tokens ? inline(token.tokens, style) : style.text(decoded(token.raw));
        case 'link':
          return style.link(inline(token.tokens, style), token);
        case 'escape':
        case 'codespan':
        case 'image':
          return style.text(token.text);
        case 'br':
          return style.text('\n');
        case 'checkbox':
          return '';
        default:
          return style.text(token.raw.replace(/^<br ?\/?>$/, '\n'));
      }
    })
    .join('');
}

function itemOf({ task, checked, tokens }: Tokens.ListItem, style: Style): string[] {
  const [first = '', ...rest] = blocks(tokens, style);
  return [task ? first.replace(/^(?:<p>)?/, `$&[${checked ? 'x' : ' '}] `) : first, ...rest];
}

function block(token: MarkedToken, style: Style): string | string[] {
  switch (token.type) {
    case 'heading':
      return style.paragraph(style.mark('strong', inline(token.tokens, style)));
    case 'paragraph':
      return style.paragraph(inline(token.tokens, style));
    case 'blockquote':
      return blocks(token.tokens, style);
    case 'list':
      return style.list(
        token.items.map((item) => itemOf(item, style)),
        token,
      );
    case 'table': {
      const rows = [token.header, ...token.rows].map((row) =>
        row.map((cell) => inline(cell.tokens, style)).join(' | '),
      );
      return style.paragraph(rows.join(style.text('\n')));
    }
    case 'code':
      return style.paragraph(style.text(token.text));
    case 'space':
    case 'hr':
    case 'checkbox':
      return [];
    default:
      return style.paragraph(inline([{ ...token, raw: token.raw.trim() }], style).trim());
  }
}

function blocks(tokens: Token[], style: Style): string[] {
  return (tokens as MarkedToken[]).flatMap((token) => block(token, style)).filter(Boolean);
}

export function toReply(markdown: string): Reply {
  // An import would build its patterns at every start of the worker; a required module waits for its first use.
  const { Lexer }: typeof import('marked') = require('marked');
  // The "--" above a signature would otherwise underline a heading.
  const tokens = Lexer.lex(markdown.replace(/^-- ?$/gm, '\\--'), MARKDOWN);
  const links: Reply['links'] = [];
  const noting: Style = {
    ...PLAIN,
    link(inner, token) {
      const address = addressOf(token);
      if (address) links.push({ words: inner, address });
      return PLAIN.link(inner, token);
    },
  };
  const [text = '', html = ''] = [noting, RICH].map((style) => blocks(tokens, style).join(style.gap));
  // Words alone take on the look of the text around them.
  return { text, links, ...(/<(?!\/?p>|br>)/.test(html) && { html }) };
}
