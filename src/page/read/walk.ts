import { childrenOf } from '../dom';
import { isSensitiveField } from '../sensitive';
import { isField, kindOf, namesOf, tidy } from './controls';
import { flatten, type Line } from './lines';
import { fieldText, mark } from './marks';
import { isAbreast, isConcealed } from './shown';
import { type Cell, holdsSections, TableLayout } from './tables';
import { squash } from './tree';

export const TIME_LIMIT_MS = 10_000;
export const CHARACTER_LIMIT = 10_000_000;
const LONGEST_LINK = 200;
const LONGEST_ABREAST = 300;

const UNREAD = new Set(['script', 'style', 'template', 'noscript', 'head', 'datalist', 'video', 'audio', 'defs']);
const REGIONS: Record<string, string> = {
  nav: 'navigation',
  aside: 'sidebar',
  dialog: 'dialog',
  main: 'main',
  navigation: 'navigation',
  complementary: 'sidebar',
  alertdialog: 'dialog',
};

interface Inherited {
  isVisible: boolean;
  isPointer: boolean;
  isPreformatted: boolean;
}

/** Turns the page as rendered into lines. Without `refOf`, controls are plain words. */
export class Walk {
  /** A limit was reached before the end of the page. */
  isCut = false;
  readonly controls: { element: Element; kind: string }[] = [];
  /** Elements that scroll, or say how long their list is. */
  readonly lists: Element[] = [];
  #lines: Line[] = [];
  #open = '';
  #table: TableLayout | undefined;
  #characters = 0;
  #visits = 0;
  #deadline = performance.now() + TIME_LIMIT_MS;

  constructor(private readonly refOf?: (element: Element) => string) {}

  read(root: Element): Line[] {
    return this.#capture(() => this.#visit(root, { isVisible: true, isPointer: false, isPreformatted: false }));
  }

  #break(): void {
    const text = this.#open && squash(this.#open);
    if (text) this.#lines.push(text);
    this.#open = '';
  }

  #block(lines: Line[]): void {
    this.#break();
    for (const line of lines) this.#lines.push(line);
  }

  #capture(write: () => void): Line[] {
    const [outer, open] = [this.#lines, this.#open];
    const lines: Line[] = [];
    [this.#lines, this.#open] = [lines, ''];
    write();
    this.#break();
    [this.#lines, this.#open] = [outer, open];
    return lines;
  }

  #visit(node: Node, inherited: Inherited): void {
    if (node.nodeType === Node.TEXT_NODE) this.#text((node as Text).data, inherited);
    else if (node.nodeType === Node.ELEMENT_NODE) this.#element(node as Element, inherited);
  }

  #text(text: string, { isVisible, isPreformatted }: Inherited): void {
    if (!isVisible) return;
    this.#characters += text.length;
    if (!isPreformatted) this.#open += text;
    else {
      text.split('\n').forEach((line, index) => {
        if (index > 0) this.#break();
        this.#open += line;
      });
    }
  }

  #element(element: Element, outer: Inherited): void {
    if (++this.#visits % 512 === 0) {
      this.isCut ||= this.#characters > CHARACTER_LIMIT || performance.now() > this.#deadline;
    }
    if (this.isCut || UNREAD.has(element.localName)) return;
    const style = getComputedStyle(element);
    if (isConcealed(element, style)) return;
    const { display } = style;
    const inherited = {
      isVisible: style.visibility === 'visible',
      isPointer: style.cursor === 'pointer',
      isPreformatted: style.whiteSpaceCollapse !== 'collapse',
    };
    if (/auto|scroll/.test(style.overflowY) || element.hasAttribute('aria-rowcount')) this.lists.push(element);

    const isInline = /^(inline|contents|ruby)/.test(display);
    const edge = (): void => {
      if (!isInline) this.#break();
      else if (display.startsWith('inline-')) this.#open += ' ';
    };
    const content = (): void => this.#content(element, display, inherited);
    const isClickable = (inherited.isPointer && !outer.isPointer) || element.hasAttribute('onclick');
    const kind = inherited.isVisible ? kindOf(element) : undefined;
    edge();
    if (kind) this.#control(element, kind, content);
    else if (element.localName === 'tr' || element.role === 'row') this.#row(element, inherited, isClickable);
    else if (element instanceof HTMLLabelElement && element.control?.checkVisibility()) this.#label(element, content);
    else if (isClickable && inherited.isVisible) this.#clickable(element, content);
    else content();
    edge();
  }

  #content(element: Element, display: string, inherited: Inherited): void {
    const { localName: name, role } = element;
    const children = (): void => this.#children(element, display, inherited);
    const region = REGIONS[role ?? name];
    if (name === 'br') this.#break();
    else if (/^(img|svg|canvas|iframe|frame|embed|object)$/.test(name)) this.#embedded(element, inherited, children);
    else if (name === 'table' || /^(table|grid|treegrid)$/.test(role ?? '')) this.#wholeTable(children);
    else if (/^h[1-6]$/.test(name) || role === 'heading') {
      const level = Math.min(Number(element.ariaLevel) || Number(name[1]) || 2, 6);
      const text = this.#capture(children).map(flatten).join(' ');
      if (text) this.#block([`${'#'.repeat(level)} ${text}`]);
    } else if (name === 'dl') this.#pairs(element, inherited);
    else if (name === 'li' && display === 'list-item') {
      const [first, ...rest] = this.#capture(children);
      if (first) this.#block([typeof first === 'string' && first[0] !== '#' ? `- ${first}` : first, ...rest]);
    } else if (name === 'del' || name === 's') {
      const text = this.#capture(children).map(flatten).join(' ');
      if (text) this.#open += ` ~~${text}~~ `;
    } else if (Object.hasOwn(REGIONS, role ?? name) && this.refOf) {
      const lines = this.#capture(children);
      if (lines.length > 0) this.#block([`<${region}>`, ...lines, `</${region}>`]);
    } else children();
  }

  #children(element: Element, display: string, inherited: Inherited): void {
    const isFolded = element instanceof HTMLDetailsElement && !element.open;
    const nodes = isFolded ? element.querySelectorAll(':scope > summary') : childrenOf(element);
    if (!/flex|grid|^table-row$/.test(display)) for (const node of nodes) this.#visit(node, inherited);
    else this.#abreast(nodes, inherited, display.startsWith('inline'));
  }

  /** Short boxes that stand side by side share a line, which keeps the rows of grids that have no table markup. */
  #abreast(nodes: Iterable<Node>, inherited: Inherited, isInline: boolean): void {
    const groups: Line[][][] = [];
    let previous: Node | undefined;
    for (const node of nodes) {
      const lines = this.#capture(() => this.#visit(node, inherited));
      if (lines.length === 0) continue;
      const wraps = previous instanceof Element && node instanceof Element && !isAbreast(previous, node);
      if (!previous || wraps) groups.push([]);
      groups.at(-1)?.push(lines);
      previous = node;
    }
    const lines = groups.flatMap((boxes): Line[] => {
      const cells = boxes.map((box) => box.map(flatten).join(' '));
      const isShort = (box: Line[], at: number): boolean =>
        box.length <= (boxes.length > 2 ? 2 : 1) &&
        (cells[at] as string).length < LONGEST_ABREAST &&
        !/^(#+ |<)/.test(cells[at] as string) &&
        box.every((line) => typeof line === 'string' || line.kind === 'abreast');
      if (boxes.length === 1 || !boxes.every(isShort)) return boxes.flat();
      // The blocks of a card number are often boxes of their own.
      if (cells.filter((cell) => /^\d{4,6}$/.test(cell)).length >= Math.max(3, cells.length - 1))
        return [cells.join(' ')];
      return [{ cells, kind: 'abreast' }];
    });
    if (isInline && lines.length === 1) this.#open += flatten(lines[0] as Line);
    else this.#block(lines);
  }

  #pairs(list: Element, inherited: Inherited): void {
    let term = '';
    for (const node of childrenOf(list)) {
      const name = (node as Element).localName;
      if (name === 'div' && (node as Element).checkVisibility()) {
        this.#pairs(node as Element, inherited);
        continue;
      }
      const lines = this.#capture(() => this.#visit(node, inherited));
      if (lines.length === 0) continue;
      const [first, ...rest] = lines as [Line, ...Line[]];
      if (name === 'dd' && term) this.#block([`${term}: ${flatten(first)}`, ...rest]);
      else this.#block(name === 'dt' ? [term].filter(Boolean) : lines);
      if (name === 'dt') term = lines.map(flatten).join(' ').replace(/\s*:$/, '');
      else if (name === 'dd') term = '';
    }
    if (term) this.#block([term]);
  }

  #embedded(element: Element, { isVisible }: Inherited, children: () => void): void {
    const name = element.localName;
    if (name === 'svg') return void children();
    if (!isVisible || Math.min(element.clientWidth, element.clientHeight) < (name === 'img' ? 1 : 100)) return;
    const label = tidy(element.getAttribute('alt') ?? element.ariaLabel);
    if (name === 'img') this.#open += label && ` (image: ${label}) `;
    else if (!name.endsWith('frame'))
      this.#block([`(${name}${label && `: ${label}`}; what it draws is not in this text)`]);
  }

  #wholeTable(children: () => void): void {
    const outer = this.#table;
    const table = new TableLayout();
    this.#table = table;
    this.#block(table.finish(this.#capture(children)));
    this.#table = outer;
  }

  #row(row: Element, inherited: Inherited, isClickable: boolean): void {
    const cells = this.#cellsOf(row, inherited);
    if (cells.some(holdsSections)) return void this.#block(cells.flatMap(({ lines }) => lines));
    const last = cells.findLast(({ lines }) => lines.length > 0);
    if (last && isClickable && this.refOf) last.lines.push(this.#mark(row, 'row', ''));
    const line = (this.#table ?? new TableLayout()).add(row, cells);
    if (line) this.#block([line]);
  }

  #cellsOf(row: Element, inherited: Inherited): Cell[] {
    const cells: Cell[] = [];
    for (const node of childrenOf(row)) {
      if (!(node instanceof Element)) continue;
      const isWrapper =
        row.localName !== 'tr' &&
        !/cell|header/.test(node.role ?? '') &&
        (node.localName === 'slot' || node.querySelector('[role$=cell], [role$=header]'));
      if (isWrapper && !isConcealed(node, getComputedStyle(node))) cells.push(...this.#cellsOf(node, inherited));
      else {
        const lines = this.#capture(() => this.#element(node, inherited));
        const isFiller = row.localName !== 'tr' && /presentation|none/.test(node.role ?? '');
        if (lines.length > 0 || (!isFiller && node.checkVisibility())) cells.push({ element: node, lines });
      }
    }
    return cells;
  }

  #mark(element: Element, kind: string, text: string): string {
    this.controls.push({ element, kind });
    return mark(element, kind, text, this.refOf?.(element));
  }

  #control(element: Element, kind: string, content: () => void): void {
    if (isField(element) || isSensitiveField(element)) {
      this.#open += ` ${this.#mark(element, kind, fieldText(element, kind, Boolean(this.refOf)))} `;
    } else this.#wrap(element, kind, this.#capture(content));
  }

  #wrap(element: Element, kind: string, lines: Line[]): void {
    const text = lines.map(flatten).join(' ');
    const holdsValue = /^(editor|combobox|textbox)$/.test(kind);
    const name = holdsValue || !/[\p{L}\p{N}]/u.test(text) ? namesOf(element)[0] : undefined;
    if (kind === 'editor' || text.length > LONGEST_LINK || lines.length > 3) {
      this.#block([this.#mark(element, kind, name ?? ''), ...lines].filter(Boolean));
    } else if (holdsValue) this.#open += ` ${this.#mark(element, kind, [name, text].filter(Boolean).join(': '))} `;
    else if (name || text || kind !== 'link') this.#open += this.#mark(element, kind, name ?? text);
  }

  /** Something that only its pointer or handler shows to be a control. */
  #clickable(element: Element, content: () => void): void {
    const before = this.controls.length;
    const lines = this.#capture(content);
    const isNamed = lines.length > 0 || element.hasAttribute('aria-label') || element.hasAttribute('title');
    if (this.controls.length === before && isNamed) this.#wrap(element, 'clickable', lines);
    else if (lines.length === 1) this.#open += flatten(lines[0] as Line);
    else this.#block(lines);
  }

  /** A label's words come with its field, so only the controls in it are kept here. */
  #label(label: HTMLLabelElement, content: () => void): void {
    const isReplaced = label.control?.matches('[aria-label], [aria-labelledby]') || !isField(label.control as Element);
    if (isReplaced || (label.textContent ?? '').length > 100) return void content();
    for (const control of label.querySelectorAll('input, select, textarea, button, a[href]')) {
      if (control.checkVisibility())
        this.#element(control, { isVisible: true, isPointer: true, isPreformatted: false });
    }
  }
}
