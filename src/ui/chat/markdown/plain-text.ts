import type { Links, MarkedToken, Token } from 'marked';
import { inlineOf, linksOf, parse } from './tokens';

function spans(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'br') return '\n';
      if (token.type === 'link' || token.type === 'image') {
        const label = spans(token.tokens);
        return token.href.endsWith(label) ? label || token.href : `${label} (${token.href})`;
      }
      if ('tokens' in token && token.tokens) return spans(token.tokens);
      return 'text' in token ? token.text : token.raw;
    })
    .join('');
}

function blocks(tokens: Token[], links: Links, gap: string): string {
  const inline = ({ text }: { text: string }): string => spans(inlineOf(text, links));
  return (tokens as MarkedToken[])
    .map((token) => {
      switch (token.type) {
        case 'heading':
        case 'paragraph':
        case 'text':
          return inline(token);
        case 'blockquote':
          return blocks(token.tokens, links, '\n\n');
        case 'list':
          return token.items
            .map((item, index) => {
              const marker = token.ordered ? `${Number(token.start) + index}. ` : '- ';
              const box = item.task ? `[${item.checked ? 'x' : ' '}] ` : '';
              return marker + box + blocks(item.tokens, links, '\n').replaceAll('\n', '\n  ');
            })
            .join('\n');
        case 'table':
          return [token.header, ...token.rows].map((cells) => cells.map(inline).join(' | ')).join('\n');
        case 'code':
        case 'html':
          return token.text.trimEnd();
        default:
          return '';
      }
    })
    .filter(Boolean)
    .join(gap);
}

/** An answer as it reads on screen, for a reply box or a voice. */
export function plainText(markdown: string): string {
  const document = parse(markdown);
  return blocks(document.blocks, linksOf(document.blocks), '\n\n');
}
