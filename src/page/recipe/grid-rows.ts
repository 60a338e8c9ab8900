import { NEXT, PAGE_OF, PAGE_WORD, PREVIOUS } from '../lexicon/controls';
import { fold } from '../lexicon/fold';
import { kindOf, leadingId, shapeOf } from '../lexicon/kinds';
import { isTotalLabel } from '../query/totals';
import { type Box, commonAncestor, findBoxes, isControl, isGrid, signatureOf } from '../view/box';
import { once } from '../view/once';
import { piecesOf, textOf } from '../view/pieces';
import { cellsOf, type Grid, indexOf, mergeByIndex, widthOf } from './grid';
import { type Cell, columnNameOf, labelCells, placeCells, spanOf } from './header';
import { type Field, joinRows, LONG_LIST, type Row, type Rows, sampleOf } from './list';
import { numberedLines, numberLeading } from './numbered-lines';
import { detailsIn } from './pairs';
import { readTiles } from './tiles';

const MOST_CLOSING_LINES = 10;
const FEWEST_COLUMNS_FOR_A_BANNER = 3;
const MOST_CELLS_IN_A_BANNER = 2;
const MOST_CELLS_PER_COLUMN_IF_WIDE = 0.6;
const FEWEST_LINES_TO_TELL = 4;
const MOST_LINES_PER_ORDER = 3;

function readStacked({ box, headings, lines, headerLines }: Grid): Rows {
  const fieldsOf = (boxes: Box[]): Field[] =>
    labelCells(
      boxes.flatMap(cellsOf).map((cell, column) => ({ box: cell, column, span: 1, isIndexed: false })),
      headings,
    );
  const records = Map.groupBy(lines, (_, place) => Math.floor(place / headerLines));
  return {
    box,
    columns: headings.map(columnNameOf),
    headings: headings.map(columnNameOf),
    claimed: [box],
    unclaimed: [],
    rows: [...records.values()].map((boxes) => ({ boxes, index: 0, fields: once(() => fieldsOf(boxes)) })),
  };
}

/** An expansion, a group heading or a message: one cell across the table. */
function isBanner(line: Box, width: number): boolean {
  if (width < FEWEST_COLUMNS_FOR_A_BANNER || line.element.childElementCount > MOST_CELLS_IN_A_BANNER) return false;
  const cells = cellsOf(line);
  return cells.some((cell) => spanOf(cell, 'col') >= Math.max(2, width - 2)) || (cells.length < 2 && !indexOf(line));
}

/** A line may be one wide cell but for a number like that of the row above, which makes it an order of its own. */
function isNumberedLike(line: Box, above: Row | undefined): boolean {
  const [own, other] = [line, above?.boxes[0]].map((box) => {
    const cell = box && cellsOf(box)[0];
    return cell && spanOf(cell, 'col') === 1 ? leadingId(textOf(cell)) : undefined;
  });
  return Boolean(own && other && own !== other && /\d{3}/.test(own) && shapeOf(own) === shapeOf(other));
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
    line.element.childElementCount <= width * MOST_CELLS_PER_COLUMN_IF_WIDE &&
    cellsOf(line).some((cell) => spanOf(cell, 'col') > 1);
  const sample = sampleOf(lines);
  return sample.length >= FEWEST_LINES_TO_TELL && sample.filter(isWide).length >= sample.length / MOST_LINES_PER_ORDER
    ? isWide
    : () => false;
}

/** Lines across the table that each name an order, whose items follow. Read as tiles; none if they only head groups. */
function readTitleLines(box: Box, lines: Box[], isWide: (line: Box) => boolean): Rows | undefined {
  if (!lines[0] || !isWide(lines[0])) return undefined;
  const titles = lines.filter(isWide);
  const ids = sampleOf(titles).map(numberLeading);
  if (!ids.every(Boolean) || new Set(ids).size < ids.length) return undefined;
  return readTiles(box, titles);
}

/** "Subtotal", "Shipping" and "Total" under the items are the table's footer, whatever their tags. */
function closingLines(lines: Box[]): Box[] {
  const isPair = (line: Box): boolean => {
    const [, value, more] = piecesOf(line);
    return value !== undefined && !more;
  };
  const last = lines.slice(-MOST_CLOSING_LINES);
  const pairs = last.slice(last.findLastIndex((line) => !isPair(line)) + 1);
  const start = pairs.findIndex((line) => line !== lines[0] && isTotalLabel(piecesOf(line)[0]?.text ?? ''));
  return start >= 0 && start < pairs.length - 1 ? pairs.slice(start) : [];
}

export function readGrid(grid: Grid, header: Grid = grid): Rows {
  if (grid.isStacked) return readStacked(grid);
  const { headings } = header;
  const width = widthOf(header);
  const spans = grid.box.element.querySelectorAll('td[rowspan], tbody th[rowspan], [aria-rowspan]');
  const hasRowSpans = [...spans].some(
    (cell) =>
      Number(cell.getAttribute('rowspan') ?? cell.getAttribute('aria-rowspan')) > 1 && cell.role !== 'columnheader',
  );
  const closing = headings.length > 0 ? closingLines(grid.lines) : [];
  const groups = mergeByIndex(grid.lines.slice(0, grid.lines.length - closing.length));
  const placed = hasRowSpans ? placeCells(groups.map((parts) => parts.flatMap(cellsOf))) : [];
  const cellsAt = (place: number, parts: Box[]): Cell[] => placed[place] ?? placeCells([parts.flatMap(cellsOf)]).flat();

  // What is read of a long table is not kept, or it would take many times the table's own memory.
  const isLong = groups.length > LONG_LIST && !hasRowSpans;
  const rows: Row[] = [];
  const unclaimed = grid.box.children
    .flatMap((box) => (box.tag === 'tfoot' ? box.children : box.tag === 'caption' ? box : []))
    .concat(closing);
  const groupHeadings = new Set<string>();
  const isSecondLine = secondLinesOf(grid.lines, width);
  const isWide = (line: Box): boolean => isBanner(line, width) || isSecondLine(line);
  const numbered = numberedLines(grid.lines, headings, (line) => isBanner(line, width), isSecondLine);
  // An order in one cell belongs to no row (records/honest.test.ts).
  const strays = new Map(numbered.filter(({ isOrder }) => isOrder).map((stray) => [stray.line, stray]));
  const titles = numbered.every(({ mayBeTitle }) => mayBeTitle)
    ? readTitleLines(grid.box, grid.lines, isWide)
    : undefined;
  const titleAt = new Map(titles?.rows.map((row) => [row.boxes[0], row]));
  let title: Row | undefined;
  groups.forEach((boxes, place) => {
    const line = boxes[0] as Box;
    const isSpannedInto = (placed[place]?.length ?? 0) > 2;
    title = titleAt.get(line) ?? title;
    if (titleAt.has(line)) return;
    if (
      boxes.length > 1 ||
      isSpannedInto ||
      !isWide(line) ||
      (!isSecondLine(line) && isNumberedLike(line, rows.at(-1)))
    ) {
      const read = (parts: Box[]): Field[] => labelCells(cellsAt(place, parts), headings);
      const fields = isLong ? (): Field[] => read(boxes.map((box) => box.afresh())) : once(() => read(boxes));
      const row = { boxes, index: indexOf(line), fields };
      rows.push(title ? joinRows([title, row]) : row);
      return;
    }

    if (place === groups.length - 1 && isPagerLine(line)) return;
    const above = rows.at(-1);
    if (!above && !strays.get(line)?.isInRange) groupHeadings.add(signatureOf(line));
    if (!above || strays.has(line) || groupHeadings.has(signatureOf(line))) unclaimed.push(line);
    else rows[rows.length - 1] = joinRows([above, { boxes, index: 0, fields: () => detailsIn(piecesOf(line)) }]);
  });

  // A first line with no text may only set the columns' widths.
  if (rows[1]?.fields().length && rows[0]?.fields().length === 0) rows.shift();
  const whole = grid.box.lineage.find(({ role }) => /grid/.test(role)) ?? grid.box;
  const columns =
    headings.length > 0
      ? headings.map((each) => columnNameOf(each, each.column))
      : Array.from({ length: width }, (_, column) => columnNameOf(undefined, column));
  const stated = whole.number('aria-rowcount');
  return {
    box: commonAncestor(grid.box, header.box),
    columns: [...new Set([...(titles?.columns ?? []), ...columns])],
    headings: columns,
    rows,
    claimed: [grid.box, header.box].filter(isGrid),
    unclaimed,
    strays: unclaimed.filter((line) => strays.has(line)),
    // Libraries disagree on whether the count includes the header, so this may be a little low.
    statedRows: stated > 0 && !hasRowSpans ? stated - Math.max(header.headerLines, 1) : undefined,
    lacksColumns: whole.number('aria-colcount') > width + Number(whole === grid.box),
    hasRowSpans: hasRowSpans || titles !== undefined,
  };
}
