import { type Block, type Contents, flatten, hiddenNotes, oneLine } from './blocks';
import { blankTest } from './html-ink';
import { addressAfter, lowered, raised, roman, struck, tick } from './marks';
import { placeholderKeeper } from './placeholders';
import { type Cell, tableOfCells } from './table';

const names = (list: string): Set<string> => new Set(list.split(' '));

const SKIPPED = names('script style noscript template nav svg iframe xml datalist');
const BLOCKS = names(
  'address article aside blockquote button caption dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table ul',
);
const FOLDS = /accordion|answer|collapse|content|faq|pane/i;
const OPENERS = 'h1, h2, h3, h4, h5, h6, button, dt, label, summary, [role=button], [aria-expanded]';

type Look = 'hidden' | 'struck' | 'raised';

const LOOKS: [Look, string, RegExp][] = [
  ['hidden', '[hidden]', /display:\s*none|visibility:\s*hidden|mso-hide:\s*all/i],
  ['struck', 'del, s, strike', /line-through/i],
  ['raised', 'sup', /vertical-align:\s*super/i],
];

function rulesIn(document: Document): CSSRule[] {
  return [...document.querySelectorAll('style')].flatMap(({ textContent, media }) => {
    const sheet = new CSSStyleSheet();
    if (media !== 'print') sheet.replaceSync(textContent);
    return [...sheet.cssRules];
  });
}

/** The elements with each look, whether by their tag, their own style or the file's style sheets. */
function looksIn(document: Document, all: CSSRule[]): Record<Look, Set<Element>> {
  const rules = all.filter((rule) => rule instanceof CSSStyleRule);
  const styled = [...document.querySelectorAll('[style]')];
  const entries = LOOKS.map(([look, tags, style]) => {
    const selectors = rules.flatMap((rule) => (style.test(rule.style.cssText) ? rule.selectorText : []));
    const own = styled.filter((element) => style.test(element.getAttribute('style') ?? ''));
    return [look, new Set([...own, ...document.body.querySelectorAll([tags, ...selectors].join())])];
  });
  return Object.fromEntries(entries);
}

const letters = (number: number): string =>
  number < 1 ? '' : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));

function markerOf(list: Element, number: number): string {
  const style = /(lower|upper)-(alpha|latin|roman)/.exec(list.getAttribute('style') ?? '');
  const type = list.getAttribute('type') ?? '';
  const isRoman = style ? style[2] === 'roman' : /^i$/i.test(type);
  const counter = isRoman ? roman(number) : style || /^a$/i.test(type) ? letters(number) : String(number);
  return `${style?.[1] === 'upper' || /^[AI]$/.test(type) ? counter.toUpperCase() : counter}.`;
}

/** What a filled-in control shows. */
function shownBy(element: Element): string | undefined {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ text }) => text).join(', ');
  if (!(element instanceof HTMLInputElement)) return undefined;
  if (['checkbox', 'radio'].includes(element.type)) return tick(element.checked);
  return ['password', 'hidden', 'submit', 'button', 'reset'].includes(element.type) ? '' : element.value;
}

/** Running text, or a block that interrupts it. */
type Part = string | Block;

function blocksOf(parts: Part[]): Block[] {
  const blocks: Block[] = [];
  let text = '';
  for (const part of [...parts, undefined]) {
    if (typeof part === 'string') {
      text += part;
      continue;
    }
    if (text.trim()) blocks.push({ kind: 'paragraph', text });
    if (part) blocks.push(part);
    text = '';
  }
  return blocks;
}

class Reader {
  readonly leftOut: string[] = [];
  #looks: Record<Look, Set<Element>>;
  #isBlank: (element: Element) => boolean;
  #opened: Set<string>;
  #numbers = new Map<Element, number>();

  constructor(document: Document) {
    const rules = rulesIn(document);
    this.#looks = looksIn(document, rules);
    this.#isBlank = blankTest(document, rules);
    const targets = [...document.querySelectorAll('[aria-controls], [href^="#"]')].map(
      (opener) => opener.getAttribute('aria-controls') ?? opener.getAttribute('href')?.slice(1) ?? '',
    );
    this.#opened = new Set(targets.filter(Boolean));
  }

  inside(element: Element, isStruck = false): Part[] {
    const parts: Part[] = [];
    for (let node = element.firstChild; node; node = node.nextSibling) {
      if (node instanceof Element) {
        for (const part of this.#partsOf(node, isStruck)) parts.push(part);
      } else if (node instanceof Text) {
        const text = element.closest('pre, textarea') ? node.data : node.data.replace(/\s+/g, ' ');
        const isBlank = text.trim() !== '' && this.#isBlank(element);
        if (isBlank) this.leftOut.push(oneLine(text));
        parts.push(isBlank ? ' ' : isStruck ? struck(text) : text);
      }
    }
    return parts;
  }

  /** Hidden text is left out, unless it is only folded away, as an FAQ's answer is. */
  #isShown(element: Element): boolean {
    if (!this.#looks.hidden.has(element)) return true;
    const before = element.previousElementSibling;
    // What follows a sentence or a figure is no answer to it, and may be the figure that it replaced.
    const followsOpener = before && (before.matches(OPENERS) || !/[.!\d%\p{Sc}]\s*$/u.test(before.textContent));
    const isPanel = FOLDS.test(`${element.className} ${element.getAttribute('role')}`);
    if (this.#opened.has(element.id) || (BLOCKS.has(element.localName) && (followsOpener || isPanel))) return true;
    if (element.textContent.trim()) this.leftOut.push(oneLine(element.textContent));
    return false;
  }

  #partsOf(element: Element, isInStruck: boolean): Part[] {
    const name = element.localName;
    if (SKIPPED.has(name) || !this.#isShown(element)) return [];
    if (name === 'br') return ['\n'];
    const value = shownBy(element);
    if (value !== undefined) return [` ${value} `];
    const isStruck = isInStruck || this.#looks.struck.has(element);
    if (element instanceof HTMLTableElement) return this.#table(element, isStruck);

    const marker = name === 'li' && this.#markerFor(element);
    const parts = this.inside(element, isStruck);
    if (/^h[1-6]$/.test(name)) return [{ kind: 'heading', text: flatten(blocksOf(parts)) }];
    if (BLOCKS.has(name)) {
      const blocks = blocksOf(parts);
      const [first] = blocks;
      if (marker && first?.kind === 'paragraph') blocks[0] = { ...first, kind: 'item', marker };
      if (marker && marker !== '-' && first?.kind === 'heading') first.text = `${marker} ${first.text}`;
      return ['\n', ...blocks];
    }
    // An icon in a table often is the whole answer.
    if (name === 'img') return element.closest('td, th') ? [` ${element.getAttribute('alt') ?? ''} `] : [];
    if (parts.some((part) => typeof part !== 'string')) return parts;
    const text = parts.join('');
    if (this.#looks.raised.has(element)) return [text.includes('^(') ? text : raised(text)];
    if (name === 'sub') return [lowered(text)];
    const href = name === 'a' ? (element.getAttribute('href') ?? '') : '';
    return [text + addressAfter(text, href)];
  }

  #markerFor(item: Element): string {
    const list = item.parentElement;
    if (!(list instanceof HTMLOListElement)) return '-';
    const first = list.reversed && !list.hasAttribute('start') ? list.childElementCount : list.start;
    const number = Number.parseInt(item.getAttribute('value') ?? '', 10) || (this.#numbers.get(list) ?? first);
    this.#numbers.set(list, number + (list.reversed ? -1 : 1));
    return markerOf(list, number);
  }

  #table(table: HTMLTableElement, isStruck: boolean): Block[] {
    const rows = [...table.rows].filter((row) => this.#isShown(row));
    const cells = rows.map((row, index) =>
      [...row.cells]
        .filter((cell) => this.#isShown(cell))
        .map((cell): Cell => {
          const isCellStruck = isStruck || this.#looks.struck.has(row) || this.#looks.struck.has(cell);
          // A span ends with its group of rows, and a span of zero runs to that end.
          let height = 1;
          while (height !== cell.rowSpan && rows[index + height]?.parentElement === row.parentElement) height++;
          return { blocks: blocksOf(this.inside(cell, isCellStruck)), columns: cell.colSpan, rows: height };
        }),
    );
    const body = rows.findIndex((row) => row.parentElement !== table.tHead && row.querySelector('td'));
    const caption = table.caption ? blocksOf(this.inside(table.caption, isStruck)) : [];
    return [...caption, ...tableOfCells(cells, Math.max(body, 0))];
  }
}

/** The parsed document is inert: it runs no script and loads nothing. */
export function readMarkup(html: string): Contents {
  const document = new DOMParser().parseFromString(html, 'text/html');
  const reader = new Reader(document);
  const blocks = blocksOf(reader.inside(document.body));
  return { blocks, notes: hiddenNotes(reader.leftOut) };
}

export const readHtml = (html: string): Contents => readMarkup(placeholderKeeper(html)(html));
