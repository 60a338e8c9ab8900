import { isSensitiveField } from '../sensitive';
import { isField, kindOf, namesOf, tidy } from '../view/controls';
import { childrenOf } from '../view/dom';
import { isConcealed, isFieldShown } from '../view/shown';
import { asPairs, sideBySide } from './arrange';
import { type Line, oneLine } from './lines';
import { fieldText, labelled, mark } from './marks';
import { type Cell, holdsSections, TableLayout } from './tables';
import { Writer } from './writer';

const TIME_LIMIT_MS = 10_000;
const CHARACTER_LIMIT = 10_000_000;
const LONGEST_LINK = 200;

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
export class PageReader {
  /** A limit was reached before the end of the page. */
  isCut = false;
  readonly controls: { element: Element; kind: string }[] = [];
  readonly scrollers: Element[] = [];
  #out = new Writer();
  #lastCheckbox = '';
  #table: TableLayout | undefined;
  #characters = 0;
  #visits = 0;
  #deadline = performance.now() + TIME_LIMIT_MS;

  constructor(private readonly refOf?: (element: Element) => string) {}

  read(root: Element): Line[] {
    return this.#out.capture(() => this.#visit(root, { isVisible: true, isPointer: false, isPreformatted: false }));
  }

  #visit(node: Node, inherited: Inherited): void {
    if (node.nodeType === Node.TEXT_NODE) this.#text((node as Text).data, inherited);
    else if (node.nodeType === Node.ELEMENT_NODE) this.#element(node as Element, inherited);
  }

  #text(text: string, { isVisible, isPreformatted }: Inherited): void {
    if (!isVisible) return;
    this.#characters += text.length;
    if (!isPreformatted) this.#out.write(text);
    else {
      text.split('\n').forEach((line, index) => {
        if (index > 0) this.#out.endLine();
        this.#out.write(line);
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
    if (/auto|scroll/.test(style.overflow)) this.scrollers.push(element);

    const isInline = /^(inline|contents|ruby)/.test(display);
    const edge = (): void => {
      if (!isInline) this.#out.endLine();
      else if (display.startsWith('inline-')) this.#out.write(' ');
    };
    const content = (): void => this.#content(element, style, inherited);
    const isClickable = (inherited.isPointer && !outer.isPointer) || element.hasAttribute('onclick');
    const kind = inherited.isVisible ? kindOf(element) : undefined;
    edge();
    if (kind) this.#control(element, kind, content);
    else if (element.localName === 'tr' || element.role === 'row') this.#row(element, inherited, isClickable);
    else if (element instanceof HTMLLabelElement && isFieldShown(element)) this.#label(element, content);
    else if (isClickable && inherited.isVisible) this.#clickable(element, content);
    else content();
    edge();
  }

  #content(element: Element, style: CSSStyleDeclaration, inherited: Inherited): void {
    const { localName: name, role } = element;
    const children = (): void => this.#children(element, style, inherited);
    const region = REGIONS[role ?? name];
    if (name === 'br') this.#out.endLine();
    else if (/^(img|svg|canvas|iframe|frame|embed|object)$/.test(name)) this.#embedded(element, inherited, children);
    else if (name === 'table' || /^(table|grid|treegrid)$/.test(role ?? '')) this.#wholeTable(children);
    else if (/^h[1-6]$/.test(name) || role === 'heading') {
      const level = Math.min(Number(element.ariaLevel) || Number(name[1]) || 2, 6);
      const text = oneLine(this.#out.capture(children));
      if (text) this.#out.block([`${'#'.repeat(level)} ${text}`]);
    } else if (name === 'li' && style.listStyleType !== 'none') {
      const [first, ...rest] = this.#out.capture(children);
      if (first) this.#out.block([typeof first === 'string' && first[0] !== '#' ? `- ${first}` : first, ...rest]);
    } else if (name === 'del' || name === 's') {
      const text = oneLine(this.#out.capture(children));
      if (text) this.#out.write(` ~~${text}~~ `);
    } else if (Object.hasOwn(REGIONS, role ?? name) && this.refOf) {
      const lines = this.#out.capture(children);
      if (lines.length > 0) this.#out.block([`<${region}>`, ...lines, `</${region}>`]);
    } else children();
  }

  #children(element: Element, { display }: CSSStyleDeclaration, inherited: Inherited): void {
    const isFolded = element instanceof HTMLDetailsElement && !element.open;
    const nodes = isFolded ? element.querySelectorAll(':scope > summary') : childrenOf(element);
    const holdsPairs = element.localName === 'dl' || element.firstElementChild?.localName === 'dt';
    if (!holdsPairs && !/flex|grid|^table-row$/.test(display)) {
      for (const node of nodes) this.#visit(node, inherited);
      return;
    }
    const rendered = Array.from(nodes, (node) => ({
      node,
      lines: this.#out.capture(() => this.#visit(node, inherited)),
    }));
    const lines = (holdsPairs ? asPairs : sideBySide)(rendered.filter((child) => child.lines.length > 0));
    if (display.startsWith('inline') && lines.length === 1) this.#out.write(oneLine(lines));
    else this.#out.block(lines);
  }

  #embedded(element: Element, { isVisible }: Inherited, children: () => void): void {
    const name = element.localName;
    if (name === 'svg') return void children();
    if (!isVisible || Math.min(element.clientWidth, element.clientHeight) < (name === 'img' ? 1 : 100)) return;
    const label = tidy(element.getAttribute('alt') ?? element.ariaLabel);
    if (name === 'img') this.#out.write(label && ` (image: ${label}) `);
    else if (!name.endsWith('frame'))
      this.#out.block([`(${name}${label && `: ${label}`}; what it draws is not in this text)`]);
  }

  #wholeTable(children: () => void): void {
    const outer = this.#table;
    const table = new TableLayout();
    this.#table = table;
    this.#out.block(table.finish(this.#out.capture(children)));
    this.#table = outer;
  }

  #row(row: Element, inherited: Inherited, isClickable: boolean): void {
    const cells = this.#cellsOf(row, inherited);
    if (cells.some(holdsSections)) return void this.#out.block(cells.flatMap(({ lines }) => lines));
    const last = cells.findLast(({ lines }) => lines.length > 0);
    if (last && isClickable && this.refOf && !row.querySelector('a[href]')) last.lines.push(this.#mark(row, 'row', ''));
    const line = (this.#table ?? new TableLayout()).add(row, cells);
    if (line) this.#out.block([line]);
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
        const lines = this.#out.capture(() => this.#element(node, inherited));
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
      const text = fieldText(element, kind, Boolean(this.refOf));
      // "Select row" need not be said on every row.
      const isRepeated = kind === 'checkbox' && this.#table && this.refOf && text === this.#lastCheckbox;
      if (kind === 'checkbox') this.#lastCheckbox = text;
      this.#out.write(` ${this.#mark(element, kind, isRepeated ? '' : text)} `);
    } else this.#wrap(element, kind, this.#out.capture(content));
  }

  #wrap(element: Element, kind: string, lines: Line[]): void {
    const text = oneLine(lines);
    const holdsValue = /^(editor|combobox|textbox)$/.test(kind);
    const name = holdsValue || !/[\p{L}\p{N}]/u.test(text) ? namesOf(element)[0] : undefined;
    if (kind === 'editor' || text.length > LONGEST_LINK || lines.length > 3) {
      this.#out.block([this.#mark(element, kind, name ?? ''), ...lines].filter(Boolean));
    } else if (holdsValue) this.#out.write(` ${this.#mark(element, kind, labelled(name, text))} `);
    else if (name || text || kind !== 'link') this.#out.write(this.#mark(element, kind, name ?? text));
  }

  /** Something that only its pointer or handler shows to be a control. */
  #clickable(element: Element, content: () => void): void {
    const before = this.controls.length;
    const lines = this.#out.capture(content);
    const isNamed = lines.length > 0 || element.hasAttribute('aria-label') || element.hasAttribute('title');
    if (this.controls.length === before && isNamed) this.#wrap(element, 'clickable', lines);
    else if (lines.length === 1) this.#out.write(oneLine(lines));
    else this.#out.block(lines);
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
