import { codePoint } from 'dingbat-to-unicode';
import { type Block, type Contents, flatten, hiddenNotes } from '../blocks';
import { addressAfter, lowered, raised, struck, tick } from '../marks';
import { type Cell, tableOfCells } from '../table';
import { isBlank } from './ink';
import { Numbering } from './numbering';
import { Styles } from './styles';
import { at, attribute, byAttribute, childrenOf, isOn, openPackage, type Package, within } from './xml';

/** Legal templates give whole clauses a heading's style. */
const HEADING_LENGTH = 120;
/** In twentieths of a point. Borders that are dragged nearly into line leave columns narrower than this. */
const SLIVER = 200;
const CHARACTERS: Record<string, string> = { tab: '\t', ptab: '\t', br: '\n', cr: '\n', noBreakHyphen: '-' };
const UNREAD: Record<string, string> = {
  oMath: 'Equations were left out.',
  chart: 'Charts were left out.',
  relIds: 'SmartArt diagrams were left out.',
  OLEObject: 'Embedded files, such as spreadsheets, were left out.',
  altChunk: 'Parts inserted from other files were left out. Open the file in Word and save it again.',
};

/** The children of these names, through the wrappers that content controls and tracked changes put around them. */
function contentOf(parent: Element | undefined, ...names: string[]): Element[] {
  return childrenOf(parent).flatMap((child) => {
    if (names.includes(child.localName)) return child;
    if (child.localName === 'AlternateContent') return contentOf(childrenOf(child)[0], ...names);
    return /^(del|moveFrom|oMath|.*Pr)$/.test(child.localName) ? [] : contentOf(child, ...names);
  });
}

/** Symbol fonts draw ticks and arrows in the place of letters. */
const inFont = (text: string, font = ''): string =>
  /^(symbol|wingdings|webdings)/i.test(font)
    ? text.replace(/\S/g, (character) => codePoint(font, character.charCodeAt(0) & 0xff)?.string ?? character)
    : text;

function formValue(field: Element | undefined): string {
  const box = at(field, 'checkBox');
  if (box) return `${tick(isOn(at(box, 'checked') ?? at(box, 'default')))} `;
  const list = at(field, 'ddList');
  return attribute(childrenOf(list, 'listEntry')[Number(attribute(at(list, 'result')) ?? 0)]) ?? '';
}

class Reader {
  readonly numbering: Numbering;
  readonly leftOut: string[] = [];
  #file: Package;
  #styles: Styles;
  #links: Map<string | undefined, Element>;
  #notes = new Map<string, { byId: Map<string | undefined, Element>; count: number }>();
  /** Footnotes and text boxes, which follow the paragraph or table that they belong to. */
  #asides: (() => Block[])[] = [];
  /** The fields that are open. A field's instruction comes first and is not shown, and then what it shows. */
  #fields: { instruction: string; shown?: string }[] = [];

  constructor(file: Package) {
    this.#file = file;
    this.#styles = new Styles(file.part('styles'));
    this.numbering = new Numbering(file.part('numbering'), this.#styles);
    this.#links = file.links();
  }

  /** A part beside the body has links of its own. */
  story(root: Element | undefined, part?: string): Block[] {
    const outer = this.#links;
    if (part) this.#links = this.#file.links(part);
    const blocks = this.#blocks(root, true);
    this.#links = outer;
    return blocks;
  }

  #blocks(parent: Element | undefined, hasAsides: boolean): Block[] {
    return contentOf(parent, 'p', 'tbl').flatMap((element) => {
      const blocks = element.localName === 'p' ? this.#paragraph(element) : this.#table(element);
      return hasAsides ? [...blocks, ...this.#asides.splice(0).flatMap((read) => read())] : blocks;
    });
  }

  #paragraph(paragraph: Element): Block[] {
    const text = this.#inline(paragraph, paragraph);
    const mark = this.#styles.ofRun(at(paragraph, 'pPr'), paragraph);
    // A paragraph that is hidden or deleted whole, or is only a section's end, takes no number.
    const isGone =
      isOn(mark.get('vanish')) || mark.has('del') || mark.has('moveFrom') || at(paragraph, 'pPr', 'sectPr');
    const marker = isGone && !text.trim() ? '' : this.numbering.next(paragraph);
    if (!text.trim()) return [];
    if (this.#styles.isHeading(paragraph) && text.length <= HEADING_LENGTH && !/[.;,]\s*$/.test(text)) {
      return [{ kind: 'heading', text: marker === '-' ? text : `${marker} ${text}` }];
    }
    return [marker ? { kind: 'item', marker, text } : { kind: 'paragraph', text }];
  }

  #inline(parent: Element | undefined, paragraph: Element): string {
    const texts = contentOf(parent, 'r', 'hyperlink').map((element) => {
      if (element.localName === 'r') return this.#run(element, paragraph);
      const address = attribute(this.#links.get(attribute(element, 'id')), 'Target');
      const text = this.#inline(element, paragraph);
      return text + addressAfter(text, address);
    });
    // Word splits runs anywhere, even within a word.
    return texts.join('').replaceAll('~~~~', '');
  }

  #run(run: Element, paragraph: Element): string {
    const properties = this.#styles.ofRun(run, paragraph);
    const isHidden = isOn(properties.get('vanish'));
    let text = '';
    let marks = '';
    for (const child of childrenOf(run)) {
      const name = child.localName;
      const address = name === 'fldChar' ? this.#stepField(attribute(child, 'fldCharType')) : '';
      const field = this.#fields.at(-1);
      if (field && name === 'instrText') field.instruction += child.textContent;
      if (isHidden) continue;
      if (name === 'fldChar') text += formValue(at(child, 'ffData')) + address;
      else if (this.#fields.some(({ shown }) => shown === undefined) || name === 'rPr') continue;
      else if (name === 't') text += inFont(child.textContent, attribute(properties.get('rFonts'), 'ascii'));
      else if (name === 'sym') {
        text += inFont(
          String.fromCharCode(Number.parseInt(attribute(child, 'char') ?? '', 16)),
          attribute(child, 'font'),
        );
      } else if (/^(foot|end)noteReference$/.test(name)) marks += this.#note(child);
      else if (name === 'ruby') text += this.#inline(at(child, 'rubyBase'), paragraph);
      else if (name in CHARACTERS) text += CHARACTERS[name];
      else {
        const content = name === 'AlternateContent' ? childrenOf(child)[0] : child;
        for (const box of contentOf(content, 'txbxContent')) this.#asides.push(() => this.story(box));
      }
    }
    if (text.trim() && isBlank(properties, paragraph, this.#styles)) {
      this.leftOut.push(text.trim());
      text = ' ';
    }
    const open = this.#fields.at(-1);
    if (open?.shown !== undefined) open.shown += text;
    const place = attribute(properties.get('vertAlign'));
    const isLifted = Number(attribute(properties.get('position'))) > 4 && /^\d+$/.test(text);
    if (place === 'superscript' || isLifted) text = raised(text);
    if (place === 'subscript') text = lowered(text);
    return marks + (isOn(properties.get('strike')) || isOn(properties.get('dstrike')) ? struck(text) : text);
  }

  /** Returns the address to add, where a link ends. */
  #stepField(step: string | undefined): string {
    const field = step === 'begin' ? { instruction: '', shown: undefined } : this.#fields.pop();
    if (field && step !== 'end') this.#fields.push(step === 'separate' ? { ...field, shown: '' } : field);
    return step === 'end'
      ? addressAfter(field?.shown ?? '', /HYPERLINK "(.*?)"/.exec(field?.instruction ?? '')?.[1])
      : '';
  }

  /** Queues a footnote or endnote, and returns its mark. */
  #note(reference: Element): string {
    const part = reference.localName.replace('Reference', 's');
    const notes = this.#notes.get(part) ?? { byId: byAttribute(childrenOf(this.#file.part(part)), 'id'), count: 0 };
    this.#notes.set(part, notes);
    const id = attribute(reference, 'id');
    const note = notes.byId.get(id);
    notes.byId.delete(id);
    const format = part === 'endnotes' ? 'lowerRoman' : 'decimal';
    const hasOwnMark = /^(1|true)$/.test(attribute(reference, 'customMarkFollows') ?? '');
    const mark = hasOwnMark ? '' : raised(this.numbering.format(++notes.count, format));
    this.#asides.push(() => [{ kind: 'paragraph', text: `${mark} ${flatten(this.story(note, part))}` }]);
    return mark;
  }

  #table(table: Element): Block[] {
    const widths = childrenOf(at(table, 'tblGrid'), 'gridCol').map((column) => Number(attribute(column, 'w')));
    const across = (start: number, span: number): number =>
      span - widths.slice(start, start + span).filter((width) => width > 0 && width < SLIVER).length;
    const rows = contentOf(table, 'tr').filter((row) => !at(row, 'trPr', 'del'));
    let above = new Map<number, Cell>();
    const cells = rows.map((row) => {
      let column = Number(attribute(at(row, 'trPr', 'gridBefore')) ?? 0);
      const own: Cell[] = across(0, column) > 0 ? [{ blocks: [], columns: across(0, column), rows: 1 }] : [];
      const placed = new Map<number, Cell>();
      for (const element of contentOf(row, 'tc')) {
        const span = Number(attribute(at(element, 'tcPr', 'gridSpan'))) || 1;
        const continues = (merge: string): boolean => {
          const mark = at(element, 'tcPr', merge);
          return Boolean(mark) && attribute(mark) !== 'restart';
        };
        const [upper, left] = [continues('vMerge') && above.get(column), continues('hMerge') && own.at(-1)];
        const columns = across(column, span);
        const cell = upper || left || { blocks: this.#blocks(element, false), columns: columns || 1, rows: 1 };
        if (upper) upper.rows++;
        else if (left) left.columns += columns;
        else if (columns > 0 || cell.blocks.length > 0) own.push(cell);
        placed.set(column, cell);
        column += span;
      }
      above = placed;
      return own;
    });
    return tableOfCells(
      cells,
      Math.max(
        0,
        rows.findIndex((row) => !isOn(at(row, 'trPr', 'tblHeader'))),
      ),
    );
  }
}

export function readDocx(data: ArrayBuffer): Contents {
  const file = openPackage(data);
  const reader = new Reader(file);
  const blocks = reader.story(file.body);
  const notes = Object.entries(UNREAD).flatMap(([name, note]) => (within(file.body, name).length > 0 ? note : []));
  if (within(file.body, 'del').length + within(file.body, 'ins').length > 0) {
    notes.push('It has tracked changes, and was read as if they were accepted.');
  }
  if (reader.numbering.hasUnknownFormat) notes.push('Some list numbers are given in digits, not as Word writes them.');
  return { blocks, notes: [...notes, ...hiddenNotes(reader.leftOut)] };
}
