import { isSensitiveField } from '../sensitive';
import { Box, findBoxes, isGrid, isHeading, isPicture, isRow, isStruck, looksLikeButton, styleOf } from '../view/box';
import { controlKindOf, isChecked, isField, namesOf, tidy } from '../view/controls';
import { iconNameOf } from '../view/icons';
import { isShown } from '../view/shown';
import { asPairs, sideBySide } from './arrange';
import { type Line, oneLine } from './lines';
import { fieldText, labelled, mark } from './marks';
import { holdsSections, TableLayout, type TextCell } from './tables';
import { Writer } from './writer';

const TIME_LIMIT_MS = 10_000;
const CHARACTER_LIMIT = 10_000_000;
const LONGEST_LINK = 200;
const LONGEST_LABEL = 100;
const VISITS_BETWEEN_CHECKS = 512;
const DEEPEST_HEADING = 6;
const SMALLEST_DRAWING_PX = 100;
const MOST_LINES_IN_A_LINK = 3;

const REGIONS = new Map([
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['aside', 'sidebar'],
  ['complementary', 'sidebar'],
  ['dialog', 'dialog'],
  ['alertdialog', 'dialog'],
  ['main', 'main'],
]);

interface Inherited {
  isPointer: boolean;
}

interface Options {
  refOf?(element: Element): string;
  /** With no refs, still tells buttons and menus from the page's own words. */
  marksKinds?: boolean;
  skipped?: Set<Box>;
  /** Only the text is wanted, not what can be pressed or scrolled. */
  isRegion?: boolean;
}

/** Turns what the page shows into lines. Controls are plain words unless asked for otherwise. */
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

  constructor(private readonly options: Options = {}) {}

  read(root = new Box(document.documentElement)): Line[] {
    return this.#out.capture(() => this.#box(root, { isPointer: false }));
  }

  #text(text: string, box: Box): void {
    this.#characters += text.length;
    if (text.trim() && isStruck(box)) this.#out.strike(text);
    else if (!/\S\s*\n|\n\s*\S/.test(text) || !/^preserve/.test(styleOf(box).whiteSpaceCollapse)) this.#out.write(text);
    else {
      text.split('\n').forEach((line, index) => {
        if (index > 0) this.#out.endLine();
        this.#out.write(line);
      });
    }
  }

  #box(box: Box, outer: Inherited): void {
    if (++this.#visits % VISITS_BETWEEN_CHECKS === 0) {
      this.isCut ||= this.#characters > CHARACTER_LIMIT || performance.now() > this.#deadline;
    }
    if (this.isCut || this.options.skipped?.has(box)) return;
    const { element, display, tag } = box;
    const { isRegion } = this.options;
    const inherited = { isPointer: !isRegion && styleOf(box).cursor === 'pointer' };
    if (!isRegion && /auto|scroll/.test(styleOf(box).overflow)) this.scrollers.push(element);

    const isInline = /^(inline|contents|ruby)/.test(display);
    const edge = (): void => {
      if (!isInline) this.#out.endLine();
      else if (display.startsWith('inline-')) this.#out.write(' ');
    };
    const content = (): void => this.#content(box, inherited);
    const isClickable = (inherited.isPointer && !outer.isPointer) || element.hasAttribute('onclick');
    const kind = controlKindOf(element);
    const field = tag === 'label' && (element as HTMLLabelElement).control;
    edge();
    if (kind)
      this.#control(box, kind === 'link' && this.options.marksKinds && looksLikeButton(box) ? 'button' : kind, content);
    else if (isRow(box)) this.#row(box.afresh(), inherited, isClickable);
    else if (field && isField(field) && isShown(field)) this.#label(box, field, content);
    else if (isClickable) this.#clickable(element, content);
    else content();
    edge();
  }

  #content(box: Box, inherited: Inherited): void {
    const { element, tag, role } = box;
    const children = (): void => this.#children(box, inherited);
    const region = REGIONS.get(role || tag);
    if (tag === 'br') this.#out.endLine();
    else if (isPicture(box) || /^(frame|embed)$/.test(tag)) this.#picture(box, inherited, children);
    else if (isGrid(box)) this.#wholeTable(children);
    else if (isHeading(box)) {
      const level = Math.min(Number(element.ariaLevel) || Number(tag[1]) || 2, DEEPEST_HEADING);
      const text = oneLine(this.#out.capture(children));
      if (text) this.#out.block([`${'#'.repeat(level)} ${text}`]);
    } else if (tag === 'li' && styleOf(box).listStyleType !== 'none') {
      const [first, ...rest] = this.#out.capture(children);
      if (first) this.#out.block([typeof first === 'string' && first[0] !== '#' ? `- ${first}` : first, ...rest]);
    } else if (region && this.options.refOf) {
      const lines = this.#out.capture(children);
      if (lines.length > 0) this.#out.block([`<${region}>`, ...lines, `</${region}>`]);
    } else children();
  }

  #children(box: Box, inherited: Inherited): void {
    const { display, nodes } = box;
    const visit = (node: Box | string): void =>
      typeof node === 'string' ? this.#text(node, box) : this.#box(node, inherited);
    const holdsPairs = box.tag === 'dl' || box.children[0]?.tag === 'dt';
    if (!holdsPairs && !/flex|grid|^table-row$/.test(display)) return void nodes.forEach(visit);
    const rendered = nodes.map((node) => ({ node, lines: this.#out.capture(() => visit(node)) }));
    const lines = (holdsPairs ? asPairs : sideBySide)(rendered.filter((child) => child.lines.length > 0));
    if (display.startsWith('inline') && lines.length === 1) this.#out.write(oneLine(lines));
    else this.#out.block(lines);
  }

  #picture(box: Box, { isPointer }: Inherited, children: () => void): void {
    const { element, tag } = box;
    const name = tidy(iconNameOf(box));
    if (/^(canvas|embed|object|i?frame)$/.test(tag)) {
      if (!tag.endsWith('frame') && Math.min(element.clientWidth, element.clientHeight) >= SMALLEST_DRAWING_PX)
        this.#out.block([`(${tag}${name && `: ${name}`}; what it draws is not in this text)`]);
    } else if (name && (tag === 'img' || !isPointer))
      this.#out.write(` (${tag === 'img' ? 'image' : 'icon'}: ${name}) `);
    else children();
  }

  #wholeTable(children: () => void): void {
    const outer = this.#table;
    const table = new TableLayout();
    this.#table = table;
    this.#out.block(table.finish(this.#out.capture(children)));
    this.#table = outer;
  }

  #row(row: Box, inherited: Inherited, isClickable: boolean): void {
    const { element } = row;
    const cells = this.#cellsOf(row, inherited);
    if (cells.some(holdsSections)) return void this.#out.block(cells.flatMap(({ lines }) => lines));
    const last = cells.findLast(({ lines }) => lines.length > 0);
    if (last && isClickable && this.options.refOf && !element.querySelector('a[href]'))
      last.lines.push(this.#mark(element, 'row', ''));
    const line = (this.#table ?? new TableLayout()).add(element, cells);
    if (line) this.#out.block([line]);
  }

  #cellsOf(row: Box, inherited: Inherited): TextCell[] {
    return row.children.flatMap((box) => {
      const { element, role } = box;
      const isWrapper =
        row.tag !== 'tr' && !/cell|header/.test(role) && element.querySelector('[role$=cell], [role$=header]');
      if (isWrapper) return this.#cellsOf(box, inherited);
      const lines = this.#out.capture(() => this.#box(box, inherited));
      return lines.length === 0 && row.tag !== 'tr' && /presentation|none/.test(role) ? [] : { element, lines };
    });
  }

  #mark(element: Element, kind: string, text: string): string {
    const { refOf, marksKinds } = this.options;
    this.controls.push({ element, kind });
    if (refOf) return mark(element, kind, text, refOf(element));
    return marksKinds && text && /^(button|select|combobox|tab)$/.test(kind) ? `[${text}](${kind})` : text;
  }

  #control({ element }: Box, kind: string, content: () => void): void {
    if (!isField(element) && !isSensitiveField(element))
      return void this.#wrap(element, kind, this.#out.capture(content));
    // Most are there to pick rows or options with, and say nothing of the order. Loose words beside one would read as true.
    const isNamedApart = this.#table || element.matches('label *, [id], [type=radio]');
    if (this.options.marksKinds && isChecked(element) === false && isNamedApart) return;
    const hasRef = Boolean(this.options.refOf);
    const text = fieldText(element, kind, hasRef);
    // "Select row" need not be said on every row.
    const isRepeated = kind === 'checkbox' && this.#table && hasRef && text === this.#lastCheckbox;
    if (kind === 'checkbox') this.#lastCheckbox = text;
    this.#out.write(` ${this.#mark(element, kind, isRepeated ? '' : text)} `);
  }

  #wrap(element: Element, kind: string, lines: Line[]): void {
    const text = oneLine(lines);
    const holdsValue = /^(editor|combobox|textbox)$/.test(kind);
    const name = holdsValue || !/[\p{L}\p{N}]/u.test(text) ? namesOf(element)[0] : undefined;
    if (kind === 'editor' || text.length > LONGEST_LINK || lines.length > MOST_LINES_IN_A_LINK) {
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
  #label(label: Box, field: Element, content: () => void): void {
    if (field.matches('[aria-label], [aria-labelledby]') || label.element.textContent.length > LONGEST_LABEL)
      return void content();
    for (const control of findBoxes(label, ({ element }) => controlKindOf(element) !== undefined))
      this.#box(control, { isPointer: true });
  }
}
