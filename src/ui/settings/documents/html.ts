import { type Section, sectionsOf } from '../../../store/documents/passages';

const SKIPPED = 'script, style, noscript, template, nav, svg, select, iframe, xml';
const BLOCKS =
  'address, article, aside, blockquote, button, caption, dd, details, div, dl, dt, fieldset, figcaption, figure, ' +
  'footer, form, header, hr, main, ol, p, section, summary, table, ul';

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

const bare = (address: string): string => address.trim().replace(/^(https?:\/\/)?(www\.)?|\/$/g, '');

function markOf(item: Element): string {
  const list = item.parentElement;
  if (!(list instanceof HTMLOListElement)) return '-';
  const before = item.previousElementSibling;
  const number = before instanceof HTMLLIElement ? before.value + 1 : list.start;
  item.setAttribute('value', String(number));
  return `${number}.`;
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
  if (!(node instanceof Element) || node.matches(SKIPPED)) return '';
  // The leading space keeps a "# comment" in code from passing for a heading.
  if (node.localName === 'pre') return `\n${node.textContent}\n`.replaceAll('\n', '\n ');
  if (node.localName === 'br') return '\n';
  if (node.localName === 'tr') return `\n ${[...node.children].map((cell) => oneLine(textOf(cell))).join(' | ')}\n`;

  const text = [...node.childNodes].map(textOf).join('');
  if (/^h[1-6]$/.test(node.localName)) return text.trim() && `\n# ${oneLine(text)}\n`;
  if (node.localName === 'li') return `\n${markOf(node)} ${text.trim()}\n`;
  if (node.matches(BLOCKS)) return `\n${text}\n`;
  // A policy's old term is often struck out beside the new one.
  if (node.matches('del, s, strike') && !text.includes('\n')) return text.trim() && `~~${text}~~`;
  const href = node.localName === 'a' ? (node.getAttribute('href') ?? '') : '';
  if (/^https?:/.test(href) && bare(href) !== bare(text)) return `${text} (${href})`;
  // A macro's placeholder, such as <customer name>, parses as a tag.
  if (node instanceof HTMLUnknownElement && /^[a-z_]+$/.test(node.localName)) {
    return `<${[node.localName, ...node.getAttributeNames()].join(' ')}>${text}`;
  }
  return text;
}

/** The parsed document is inert: it runs no script and loads nothing. Folded text, such as an FAQ's answers, is kept. */
export function readHtml(html: string): Section[] {
  return sectionsOf(textOf(new DOMParser().parseFromString(html, 'text/html').body));
}
