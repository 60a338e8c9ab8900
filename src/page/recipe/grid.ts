import { kindOf } from '../lexicon/kinds';
import { hasDigit } from '../lexicon/unicode';
import { type Box, findBoxes, isGrid, isRow, per, rectOf } from '../view/box';
import { textOf } from '../view/pieces';
import { type Heading, headingsOf, spanOf } from './header';
import { sampleOf } from './list';
import { WITH_COLON } from './pairs';

/** A table or ARIA grid, split into its header and body lines. Either may be missing, and stand in another table. */
export interface Grid {
  box: Box;
  headings: Heading[];
  lines: Box[];
  headerLines: number;
  /** Each record takes as many lines as the header does, and each line has labels of its own. */
  isStacked?: boolean;
}

const MOST_HEADER_LINES = 5;
const MOST_LINES_TO_COMPARE = 2000;
const LAST_LINES_CHECKED = 3;
const LONGEST_HEADING = 40;
const FEWEST_LINES_OF_A_SURE_LIST = 5;
const SHARE_SELF_LABELLED = 0.6;
const LINES_TO_THE_HEADER = 3;
const COLUMNS_OF_PAIRS = 2;
const FEWEST_COLUMNS_WITH_EXPANSIONS = 3;
const OWN_CELL = ':scope > [role$=cell]';

const isCell = (box: Box): boolean => /^t[dh]$/.test(box.tag) || /^((grid)?cell|(column|row)header)$/.test(box.role);

/** Some grids call the box around their rows a row too. */
function linesIn(box: Box): Box[] {
  return findBoxes(box, isRow, (each) => each.tag === 'tfoot' || (isRow(box) && isCell(each))).flatMap((line) => {
    // Asking the markup first saves reading the cells of every row.
    const hasCells = line.tag === 'tr' || line.element.querySelector(OWN_CELL) !== null || line.children.some(isCell);
    const inner = hasCells ? [] : linesIn(line);
    return inner.length > 0 ? inner : line;
  });
}

/** Blank lines set orders apart, and stand in for the rest of a virtual list. */
function withoutBlanks(lines: Box[]): Box[] {
  return lines.filter(
    (line, place) =>
      (line.element.childElementCount > 1 && place > 1 && place < lines.length - LAST_LINES_CHECKED) ||
      indexOf(line) ||
      line.children.some(({ nodes }) => nodes.length > 0),
  );
}

export function cellsOf(line: Box): Box[] {
  // Some grids nest a group's columns inside its header cell.
  const leaves = (cell: Box): Box[] => {
    const inner = cell.role === 'columnheader' ? findBoxes(cell, ({ role }) => role === 'columnheader') : [];
    return inner.length > 0 ? inner.flatMap(leaves) : [cell];
  };
  const cells = findBoxes(line, isCell).flatMap(leaves);
  return cells.length > 0 ? cells : line.children;
}

function isHeaderLine(line: Box): boolean {
  const cells = cellsOf(line);
  if (line.parent?.tag === 'thead' || cells.some(({ role }) => role === 'columnheader')) return true;
  // A line of totals may be made of header cells too.
  const heads = (cell: Box): boolean => (cell.tag === 'th' ? kindOf(textOf(cell)) !== 'money' : !textOf(cell));
  // So may an order's.
  const isNumbered = (): boolean => /^(#|\D+-)\d{3}/.test(textOf(cells[0] as Box));
  return cells.length > 1 && cells.some(({ tag }) => tag === 'th') && cells.every(heads) && !isNumbered();
}

/** A first line of plain words above lines with numbers is a header, whatever its tags. */
function readsAsHeader(cells: Box[], below: Box[]): boolean {
  const kinds = cells.map((cell) => kindOf(textOf(cell)));
  const words = kinds.filter((kind) => kind === 'words').length;
  if (words < 2 || words < kinds.length / 2 || kinds.some((kind) => kind !== 'words' && kind !== 'empty')) return false;
  return cells.every((cell) => textOf(cell).length <= LONGEST_HEADING) && below.some((cell) => hasDigit(textOf(cell)));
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

/** Empty search boxes and menus, right under the header. */
function isFilterLine(line: Box): boolean {
  const fields = line.element.querySelectorAll('input:not([type=checkbox], [type=radio], [type=hidden]), select');
  return fields.length > 1 && !hasDigit(textOf(line));
}

/** Labels and values in turn, or a few lines whose cells each bring a label of their own. */
function holdsOneRecord(lines: Box[]): boolean {
  const alternates = (line: Box): boolean => /^(th,td,?){2,}$/.test(String(cellsOf(line).map(({ tag }) => tag)));
  if (sampleOf(lines).some(alternates)) return true;
  const cells = lines.length < FEWEST_LINES_OF_A_SURE_LIST ? lines.flatMap(cellsOf).filter(textOf) : [];
  const labels = new Set(cells.flatMap((cell) => WITH_COLON.exec(textOf(cell))?.[1] ?? []));
  return labels.size > cells.length * SHARE_SELF_LABELLED;
}

/** Undefined for a table that only lays out other things, or lists labels beside values. */
function split(box: Box): Grid | undefined {
  // Spreadsheets lay clones over a main table, each with a header and column numbers of its own.
  if (box.tag !== 'table' && box.element.querySelectorAll('table[role=presentation] > thead').length > 1)
    return undefined;
  const lines = withoutBlanks(linesIn(box));
  if (lines.length === 0) return undefined;
  const width = Math.max(0, ...sampleOf(lines).map((line) => cellsOf(line).length));
  // A title may stand above the header, in a line of its own.
  const start = Math.max(
    0,
    lines.slice(0, LINES_TO_THE_HEADER).findIndex((line) => cellsOf(line).length > 1 || width === 1),
  );
  // Frozen parts bring header lines of their own, each at the top of its part (handsontable).
  const mayHead = (line: Box, index: number): boolean =>
    index >= start && lines[index - MOST_HEADER_LINES]?.parent !== line.parent;
  const header = lines.filter((line, index) => mayHead(line, index) && isHeaderLine(line));
  const headerSet = new Set(header);
  const body = lines.filter((line) => !headerSet.has(line));
  let headerCells = mergeByIndex(header).map((parts) => parts.flatMap(cellsOf));
  if (header.length === 0) {
    const loose = findBoxes(box, ({ role }) => role === 'columnheader', isRow);
    // A header that floats over its rows may come after them.
    const last = body.at(-1);
    const place =
      last && body.length > 2 && rectOf(last).top < rectOf(body.at(-2) as Box).top ? body.length - 1 : start;
    const [words, below] = [body[place], body[start + 1]].map((line) => line && cellsOf(line));
    if (loose.length > 0) headerCells = [loose];
    else if (
      words &&
      below &&
      (place > start
        ? kindOf(textOf(last as Box)) === 'words'
        : width > COLUMNS_OF_PAIRS && readsAsHeader(words, below))
    ) {
      headerCells = [words];
      body.splice(place > start ? place : 0, place > start ? 1 : start + 1);
    }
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
      cellsOf(line).some(
        (cell) =>
          (width < FEWEST_COLUMNS_WITH_EXPANSIONS || spanOf(cell, 'col') === 1) && findBoxes(cell, isGrid).length > 0,
      ),
    );
    return isLayout || holdsOneRecord(body) || body.length === 0
      ? undefined
      : { box, headings: [], lines: body, headerLines: 0 };
  }
  return {
    box,
    headings,
    lines: body.filter((line, place) => !repeatsHeader(line) && (place > 0 || !isFilterLine(line))),
    headerLines: headerCells.length,
  };
}

const splitOnce = per((box: Box): Grid | false => {
  const grid = split(box);
  return (
    grid !== undefined && (grid.headings.length > 0 || box.tag === 'table' || widthOf(grid) > COLUMNS_OF_PAIRS) && grid
  );
});

export const splitGrid = (box: Box): Grid | undefined => (isGrid(box) && splitOnce(box)) || undefined;

/** Above 0 even in grids that count from 0; 0 where the page states none. */
export const indexOf = (line: Box): number =>
  line.element.hasAttribute('aria-rowindex') ? line.number('aria-rowindex') + 1 : 0;

/** Lines with one `aria-rowindex` are parts of one row. Recycled rows come in any order. */
export function mergeByIndex(lines: Box[]): Box[][] {
  if (!lines.every(indexOf)) return lines.map((line) => [line]);
  const groups = [...Map.groupBy(lines, indexOf)].sort(([a], [b]) => a - b).map(([, parts]) => parts);
  const areSiblings = groups.some(([first, second]) => second && first?.parent === second.parent);
  return areSiblings ? lines.map((line) => [line]) : groups;
}

export function widthOf({ headings, lines }: Grid): number {
  return (
    headings.length ||
    Math.max(...sampleOf(lines).map((line) => cellsOf(line).reduce((sum, cell) => sum + spanOf(cell, 'col'), 0)))
  );
}
