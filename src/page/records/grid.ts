import { NEXT, PAGE_OF, PAGE_WORD, PREVIOUS } from '../walkers/words';
import { type Box, commonAncestor, findBoxes, hasLayout, lineage, rectOf, signatureOf } from './box';
import { readCards } from './cards';
import { fold } from './fold';
import { type Cell, type Heading, headingsOf, labelCells, nameOf, placeCells, spanOf } from './header';
import { kindOf, leadingId } from './kinds';
import { type Field, joinRows, LONG_LIST, once, type Row, type Rows, sampleOf } from './list';
import { detailsIn, pairsOf } from './pairs';
import { isControl, piecesOf, textOf } from './text';

/** A table or ARIA grid, split into its header and body lines. Either may be missing, and stand in another table. */
export interface Grid {
  box: Box;
  headings: Heading[];
  lines: Box[];
  headerLines: number;
  /** Each record takes as many lines as the header does, and each line has labels of its own. */
  isStacked?: boolean;
}

const MOST_LINES_TO_COMPARE = 2000;

export function isGrid(box: Box): boolean {
  return box.tag === 'table' || /^(table|grid|treegrid)$/.test(box.role);
}

const isLine = (box: Box): boolean => box.tag === 'tr' || box.role === 'row';
const isCell = (box: Box): boolean => /^t[dh]$/.test(box.tag) || /^((grid)?cell|(column|row)header)$/.test(box.role);

/** Some grids call the box around their rows a row too. */
function linesIn(box: Box): Box[] {
  return findBoxes(box, isLine, (each) => each.tag === 'tfoot' || (isLine(box) && isCell(each))).flatMap((line) => {
    const inner = line.tag === 'tr' || line.children.some(isCell) ? [] : linesIn(line);
    return inner.length > 0 ? inner : line;
  });
}

/** Blank lines set orders apart, and stand in for the rest of a virtual list. */
function withoutBlanks(lines: Box[]): Box[] {
  return lines.filter(
    (line, place) =>
      (line.element.childElementCount > 1 && place > 1 && place < lines.length - 3) ||
      indexOf(line) ||
      line.children.some(({ nodes }) => nodes.length > 0),
  );
}

function cellsOf(line: Box): Box[] {
  // Some grids nest a group's columns inside its header cell.
  const leaves = (cell: Box): Box[] => {
    const inner = cell.role === 'columnheader' ? findBoxes(cell, ({ role }) => role === 'columnheader') : [];
    return inner.length > 0 ? inner.flatMap(leaves) : [cell];
  };
  const cells = findBoxes(line, isCell).flatMap(leaves);
  return cells.length > 0 ? cells : line.children;
}

function isHeaderLine(line: Box): boolean {
  if (line.parent?.tag === 'thead') return true;
  const cells = cellsOf(line);
  if (cells.some(({ role }) => role === 'columnheader')) return true;
  return (
    cells.length > 1 &&
    cells.some(({ tag }) => tag === 'th') &&
    cells.every((cell) => cell.tag === 'th' || !textOf(cell))
  );
}

/** A first line of plain words above lines with numbers is a header, whatever its tags. */
export function readsAsHeader(cells: Box[], below: Box[]): boolean {
  const kinds = cells.map((cell) => kindOf(textOf(cell)));
  const words = kinds.filter((kind) => kind === 'words').length;
  if (words < 2 || words < kinds.length / 2 || kinds.some((kind) => kind !== 'words' && kind !== 'empty')) return false;
  return cells.every((cell) => textOf(cell).length <= 40) && below.some((cell) => /\p{N}/u.test(textOf(cell)));
}

/** The body's lines repeat the pattern of the header's, and differ from one another. */
function isStacked(header: Box[][], body: Box[]): boolean {
  if (header.length < 2 || body.length < header.length || header.some((cells) => cells.filter(textOf).length < 2))
    return false;
  const lines = sampleOf(body).map(cellsOf);
  const kinds = lines.map((cells) => `${cells.length} ${cells.slice(0, 2).map((cell) => kindOf(textOf(cell)))}`);
  return (
    body.length % header.length === 0 &&
    lines.every(
      (cells, place) => cells.length === header[place % header.length]?.length && kinds[place] !== kinds[place + 1],
    )
  );
}

function readStacked({ box, headings, lines, headerLines }: Grid): Rows {
  const fieldsOf = (boxes: Box[]): Field[] =>
    labelCells(
      boxes.flatMap(cellsOf).map((cell, column) => ({ box: cell, column, span: 1, isIndexed: false })),
      headings,
    );
  const records = Map.groupBy(lines, (_, place) => Math.floor(place / headerLines));
  return {
    box,
    columns: headings.map(nameOf),
    rows: [...records.values()].map((boxes) => ({ boxes, index: 0, fields: once(() => fieldsOf(boxes)) })),
  };
}

/** Empty search boxes and menus, right under the header. */
function isFilterLine(line: Box): boolean {
  const fields = line.element.querySelectorAll('input:not([type=checkbox], [type=radio], [type=hidden]), select');
  return fields.length > 1 && !/\p{N}/u.test(textOf(line));
}

/** Undefined for a table that only lays out other things, or lists labels beside values. */
export function splitGrid(box: Box): Grid | undefined {
  // Spreadsheets lay clones over a main table, each with a header and column numbers of its own.
  if (box.tag !== 'table' && box.element.querySelectorAll('table[role=presentation] > thead').length > 1)
    return undefined;
  const lines = withoutBlanks(linesIn(box));
  const width = Math.max(0, ...sampleOf(lines).map((line) => cellsOf(line).length));
  // A title may stand above the header, in a line of its own.
  const start = Math.max(
    0,
    lines.slice(0, 3).findIndex((line) => cellsOf(line).length > 1 || width === 1),
  );
  // Frozen parts bring header lines of their own, each at the top of its part.
  const mayHead = (line: Box, index: number): boolean => index >= start && lines[index - 5]?.parent !== line.parent;
  const header = lines.filter((line, index) => mayHead(line, index) && isHeaderLine(line));
  const headerSet = new Set(header);
  const body = lines.filter((line) => !headerSet.has(line));
  let headerCells = mergeByIndex(header).map((parts) => parts.flatMap(cellsOf));
  if (header.length === 0) {
    const loose = findBoxes(box, ({ role }) => role === 'columnheader', isLine);
    const [first, second] = body.slice(start, start + 2).map(cellsOf);

    // A header that floats over its rows may come after them.
    const isAbove = (): boolean =>
      hasLayout(box.element) &&
      kindOf(textOf(body.at(-1) as Box)) === 'words' &&
      body.slice(-3, -1).every((line) => rectOf(line).top > rectOf(body.at(-1) as Box).top);
    if (loose.length > 0) headerCells = [loose];
    else if (body.length > 2 && isAbove()) headerCells = [cellsOf(body.pop() as Box)];
    else if (first && second && width > 2 && readsAsHeader(first, second))
      headerCells = [
        body
          .splice(0, start + 1)
          .map(cellsOf)
          .at(-1) ?? [],
      ];
  }
  if (isStacked(headerCells, body)) {
    const headings = headerCells.flat().flatMap((cell, column) =>
      headingsOf([[cell]])
        .slice(0, 1)
        .map((heading) => ({ ...heading, column })),
    );
    return { box, headings, lines: body, headerLines: headerCells.length, isStacked: true };
  }
  const headings = headingsOf(headerCells);
  // A report may repeat its header above each group.
  const labels = headerCells.at(-1)?.[0]?.parent?.element.textContent;
  const repeatsHeader = (line: Box): boolean =>
    Boolean(labels?.trim()) && body.length < MOST_LINES_TO_COMPARE && line.element.textContent === labels;
  if (!headings.some(({ label }) => label)) {
    const isLayout = sampleOf(body).some((line) =>
      cellsOf(line).some((cell) => (width < 3 || spanOf(cell, 'col') === 1) && findBoxes(cell, isGrid).length > 0),
    );
    return isLayout || body.length === 0 ? undefined : { box, headings: [], lines: body, headerLines: 0 };
  }
  return {
    box,
    headings,
    lines: body.filter((line, place) => !repeatsHeader(line) && (place > 0 || !isFilterLine(line))),
    headerLines: headerCells.length,
  };
}

/** Above 0 even in grids that count from 0; 0 where the page states none. */
const indexOf = (line: Box): number =>
  line.element.hasAttribute('aria-rowindex') ? line.number('aria-rowindex') + 1 : 0;

/** Lines with one `aria-rowindex` are parts of one row. Recycled rows come in any order. */
function mergeByIndex(lines: Box[]): Box[][] {
  if (!lines.every(indexOf)) return lines.map((line) => [line]);
  const groups = [...Map.groupBy(lines, indexOf)].sort(([a], [b]) => a - b).map(([, parts]) => parts);
  const areSiblings = groups.some(([first, second]) => second && first?.parent === second.parent);
  return areSiblings ? lines.map((line) => [line]) : groups;
}

/** An expansion, a group heading or a message: one cell across the table. */
function isBanner(line: Box, width: number): boolean {
  if (width < 3 || line.element.childElementCount > 2) return false;
  const cells = cellsOf(line);
  return cells.some((cell) => spanOf(cell, 'col') >= Math.max(2, width - 2)) || (cells.length < 2 && !indexOf(line));
}

/** Older admins keep the pager in a table's last line. */
function isPagerLine(line: Box): boolean {
  const pieces = piecesOf(line).map(({ text }) => fold(text));
  const controls = findBoxes(line, isControl).map((control) =>
    fold(textOf(control))
      .replace(/[^\p{L}\d ]/gu, '')
      .trim(),
  );
  const turnsPages = (name: string): boolean => /^\d\d?$/.test(name) || NEXT.test(name) || PREVIOUS.test(name);
  const holdsData = pieces.some(
    (text) =>
      /\d{7}|@/.test(text) ||
      /^(money|date)$/.test(kindOf(text)) ||
      (/^\p{L}[^:\d]*: /u.test(text) && !PAGE_WORD.test(text)),
  );
  return !holdsData && (pieces.some((text) => PAGE_OF.test(text)) || controls.some(turnsPages));
}

/** Each order may take two lines, the second with a few wide cells. */
function secondLinesOf(lines: Box[], width: number): (line: Box) => boolean {
  const isWide = (line: Box): boolean =>
    line.element.childElementCount <= width * 0.6 && cellsOf(line).some((cell) => spanOf(cell, 'col') > 1);
  const sample = sampleOf(lines);
  return sample.length > 3 && sample.filter(isWide).length >= sample.length / 3 ? isWide : () => false;
}

/** Lines across the table that each name an order, whose items follow. Read as cards; none if they only head groups. */
function readTitleLines(box: Box, lines: Box[], isWide: (line: Box) => boolean): Rows | undefined {
  if (!lines[0] || !isWide(lines[0])) return undefined;
  const titles = lines.filter(isWide);
  const ids = sampleOf(titles).map((line) =>
    pairsOf(line)
      .flatMap(({ pieces }) => pieces.flatMap(({ text }) => leadingId(text) ?? []))
      .find((id) => /\d{3}/.test(id)),
  );
  if (!ids.every(Boolean) || new Set(ids).size < ids.length) return undefined;
  return readCards(box, titles, { signature: '', lead: '' });
}

export function widthOf({ headings, lines }: Grid): number {
  return (
    headings.length ||
    Math.max(...sampleOf(lines).map((line) => cellsOf(line).reduce((sum, cell) => sum + spanOf(cell, 'col'), 0)))
  );
}

export function readGrid(grid: Grid, header: Grid = grid): Rows & { hasRowSpans: boolean } {
  if (grid.isStacked) return { ...readStacked(grid), hasRowSpans: false };
  const { headings } = header;
  const width = widthOf(header);
  const spans = grid.box.element.querySelectorAll('td[rowspan], tbody th[rowspan], [aria-rowspan]');
  const hasRowSpans = [...spans].some(
    (cell) =>
      Number(cell.getAttribute('rowspan') ?? cell.getAttribute('aria-rowspan')) > 1 && cell.role !== 'columnheader',
  );
  const groups = mergeByIndex(grid.lines);
  const placed = hasRowSpans ? placeCells(groups.map((parts) => parts.flatMap(cellsOf))) : [];
  const cellsAt = (place: number, parts: Box[]): Cell[] => placed[place] ?? placeCells([parts.flatMap(cellsOf)]).flat();

  // What is read of a long table is not kept, or it would take many times the table's own memory.
  const isLong = groups.length > LONG_LIST && !hasRowSpans;
  const rows: Row[] = [];
  const groupHeadings = new Set<string>();
  const isSecondLine = secondLinesOf(grid.lines, width);
  const isWide = (line: Box): boolean => isBanner(line, width) || isSecondLine(line);
  const titles = readTitleLines(grid.box, grid.lines, isWide);
  const titleAt = new Map(titles?.rows.map((row) => [row.boxes[0], row]));
  let title: Row | undefined;
  groups.forEach((boxes, place) => {
    const line = boxes[0] as Box;
    const isSpannedInto = (placed[place]?.length ?? 0) > 2;
    title = titleAt.get(line) ?? title;
    if (titleAt.has(line)) return;
    if (boxes.length > 1 || isSpannedInto || !isWide(line)) {
      const read = (parts: Box[]): Field[] => labelCells(cellsAt(place, parts), headings);
      const fields = isLong ? (): Field[] => read(boxes.map((box) => box.afresh())) : once(() => read(boxes));
      const row = { boxes, index: indexOf(line), fields };
      rows.push(title ? joinRows([title, row]) : row);
      return;
    }

    if (place === groups.length - 1 && isPagerLine(line)) return;
    const above = rows.at(-1);
    if (!above) groupHeadings.add(signatureOf(line));
    if (!above || groupHeadings.has(signatureOf(line))) return;

    rows[rows.length - 1] = joinRows([above, { boxes, index: 0, fields: () => detailsIn(line) }]);
  });

  // A first line with no text may only set the columns' widths.
  if (rows[1]?.fields().length && rows[0]?.fields().length === 0) rows.shift();
  const whole = lineage(grid.box).find(({ role }) => /grid/.test(role)) ?? grid.box;
  const columns =
    headings.length > 0
      ? headings.map((each) => nameOf(each, each.column))
      : Array.from({ length: width }, (_, column) => nameOf(undefined, column));
  const stated = whole.number('aria-rowcount');
  return {
    box: commonAncestor(grid.box, header.box),
    columns: [...new Set([...(titles?.columns ?? []), ...columns])],
    rows,
    // Libraries disagree on whether the count includes the header, so this may be a little low.
    statedRows: stated > 0 && !hasRowSpans ? stated - Math.max(header.headerLines, 1) : undefined,
    lacksColumns: whole.number('aria-colcount') > width + Number(whole === grid.box),
    hasRowSpans: hasRowSpans || titles !== undefined,
  };
}
