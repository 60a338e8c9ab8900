// The header of rows that no markup ties one to: the words that stand over their cells.
import { kindOf } from '../lexicon/kinds';
import {
  areLevel,
  type Box,
  commonAncestor,
  holdsMoreThan,
  isHeading,
  isLandmark,
  isNavigation,
  isRow,
  looksLikeButton,
  placeOf,
} from '../view/box';
import { piecesOf, textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { type Heading, headingsOf } from './header';
import { sampleOf } from './list';

const MOST_LEVELS = 10;
const MOST_SIBLINGS = 40;
const MOST_ELEMENTS = 600;
const LONGEST_HEADING = 40;
const SLACK_PX = 24;
const SHARE_ALIGNED = 0.7;
const WIDEST_WRAPPED_HEADING_PX = 300;
const LEVELS_TO_A_BUTTON = 3;
const FEWEST_COLUMNS = 3;
const SHARE_OF_WORDS = 0.8;
const HEADINGS_PER_CONTROL = 4;
const SHARE_OF_WIDTH_COVERED = 0.6;
const WIDEST_CELL_SHARE = 0.9;
const ROWS_MEASURED = 3;
const MOST_ROWS_IN_A_HEADER = 5;

export function areAligned(a: DOMRect, b: DOMRect): boolean {
  const slack = Math.min(SLACK_PX, a.width / 2, b.width / 2);
  return Math.abs(a.left - b.left) <= slack || Math.abs(a.right - b.right) <= slack;
}

const widthOf = (rects: DOMRect[]): number =>
  Math.max(...rects.map(({ right }) => right)) - Math.min(...rects.map(({ left }) => left));

/** A frozen pane's rows scroll up behind the header, and then stand level with it (w2ui). */
function isAmidRows(box: Box): boolean {
  const siblings = isRow(box) ? (box.parent?.children ?? []) : [];
  return siblings.length > MOST_ROWS_IN_A_HEADER && siblings.indexOf(box) > 0;
}

/** The widest boxes that each hold one text, which may take two lines (shopee-cards). */
function cellsIn(box: Box): Box[] {
  if (isNavigation(box) || isAmidRows(box) || holdsMoreThan(box, MOST_ELEMENTS)) return [];
  const [first, second, more] = piecesOf(box);
  const isOneText =
    !second ||
    (!more &&
      first &&
      (first.box === second.box || !areLevel(placeOf(first.box), placeOf(second.box))) &&
      placeOf(box).width < WIDEST_WRAPPED_HEADING_PX);
  return !first ? [] : isOneText ? [box] : box.children.flatMap(cellsIn);
}

function heads(line: Box[], cells: DOMRect[]): boolean {
  const isWords = (cell: Box): boolean => kindOf(textOf(cell)) === 'words' && textOf(cell).length <= LONGEST_HEADING;
  // The buttons that sort a column look like plain text; those of a toolbar do not (tokopedia-cards).
  const isFurniture = (cell: Box): boolean =>
    piecesOf(cell).some(
      ({ box }) =>
        /^(input|select|h1|h2)$/.test(box.tag) || box.lineage.slice(0, LEVELS_TO_A_BUTTON).some(looksLikeButton),
    );
  if (
    line.length < FEWEST_COLUMNS ||
    line.filter(isWords).length < line.length * SHARE_OF_WORDS ||
    line.filter(isFurniture).length > line.length / HEADINGS_PER_CONTROL
  )
    return false;
  const rects = line.map(placeOf);
  const aligned = rects.filter((rect) => cells.some((cell) => areAligned(rect, cell)));
  return aligned.length >= rects.length * SHARE_ALIGNED && widthOf(rects) >= widthOf(cells) * SHARE_OF_WIDTH_COVERED;
}

/** Where the cells of some rows stand, at any depth (pinduoduo-cards). */
function cellRectsOf(lines: Box[][]): DOMRect[] {
  // Only what has something beside it is a cell (pinduoduo-cards).
  const hasNeighbour = (box: Box): boolean =>
    box.display !== 'inline' &&
    (box.parent?.display === 'contents' || placeOf(box).width < placeOf(box.parent ?? box).width * WIDEST_CELL_SHARE);
  const inner = (row: Box): Box[] => piecesOf(row).flatMap(({ box }) => box.lineage.slice(0, box.depth - row.depth));
  const cells = lines.flatMap((boxes) =>
    [...(boxes.length > 1 ? boxes : []), ...new Set(boxes.flatMap(inner))].filter(
      (box) => boxes.includes(box) || hasNeighbour(box),
    ),
  );
  return cells.map(placeOf);
}

/** What stands before a box among its siblings, or at their very end. */
function neighboursOf(box: Box | undefined): Box[] {
  const siblings = box?.parent?.children ?? [];
  const place = siblings.indexOf(box as Box);
  return [...siblings.slice(Math.max(0, place - MOST_SIBLINGS), place), ...siblings.slice(-2)];
}

export function headerOver(lines: Box[][]): { box: Box; headings: Heading[] } | undefined {
  const [first] = lines[0] ?? [];
  const middle = lines[lines.length >> 1]?.[0];
  if (!first || !middle || !hasLayout(first.element)) return undefined;
  const own = new Set([...sampleOf(lines), ...lines.slice(-1)].flat().flatMap(({ lineage }) => lineage));
  const cells = cellRectsOf(lines.slice(0, ROWS_MEASURED));
  if (cells.length < FEWEST_COLUMNS) return undefined;
  // A header that stays in view may cover the first rows, and may come after them in the markup.
  const { top } = placeOf(middle);
  for (const [level, around] of first.lineage.slice(0, MOST_LEVELS).entries()) {
    // What stands over the page's title is the site's menu (bol-cards).
    if (isLandmark(around) || (around.element.querySelector('h1') && !first.element.querySelector('h1'))) break;
    // Each frozen pane has its part of the header.
    const near = new Set(lines[0]?.flatMap(({ lineage }) => neighboursOf(lineage[level])));
    const words = [...near]
      .filter((box) => !own.has(box) && !isHeading(box) && placeOf(box).top < top)
      .flatMap(cellsIn);
    const headers: Box[][] = [];
    for (const cell of words.filter((each) => placeOf(each).top < top)) {
      const line = headers.find(([other]) => areLevel(placeOf(other as Box), placeOf(cell)));
      if (!line?.push(cell)) headers.push([cell]);
    }
    const header = headers.findLast((line) => heads(line, cells));
    if (header) return { box: header.reduce(commonAncestor, first), headings: headingsOf([header]) };
  }
  return undefined;
}
