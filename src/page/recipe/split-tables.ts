import { commonAncestor, rectOf } from '../view/box';
import { textOf } from '../view/pieces';
import { hasLayout } from '../view/shown';
import { type Grid, widthOf } from './grid';
import { readGrid } from './grid-rows';
import { knownHeadings } from './header';
import { headerOver } from './header-over';
import { joinRows, type Rows, sampleOf } from './list';

const NEAREST_GRIDS = 5;
const MOST_LEVELS_APART = 6;
const LEVEL_SLACK_PX = 4;
const WIDEST_SEAM_PX = 6;
const DISTANCE_PER_COLUMN = 100;
const DISTANCE_PER_LEVEL = 10;
const MOST_DISTANCE_FROM_OFFSET = 8;
const OFFSET_PX_PER_DISTANCE = 20;
const FEWEST_COLUMNS_WITHOUT_A_HEADER = 3;

/** Frozen columns and clones are tables of their own, whose rows stand level with the main table's. */
function isBeside(left: Rows, right: Rows): boolean {
  const [first, second] = [left.rows[0]?.boxes[0], right.rows[0]?.boxes[0]];
  if (!first || !second || left.rows.length !== right.rows.length) return false;
  if (left.box.lineage.indexOf(commonAncestor(left.box, right.box)) > MOST_LEVELS_APART) return false;
  const shared = left.columns.filter((label) => right.columns.includes(label)).length;
  if (!hasLayout(first.element)) return shared === 0;
  const [a, b] = [rectOf(first), rectOf(second)];
  const gap = Math.max(a.left - b.right, b.left - a.right);
  return (
    Math.abs(a.top - b.top) < LEVEL_SLACK_PX && (gap < 0 || (gap < WIDEST_SEAM_PX && shared < left.columns.length))
  );
}

function joinParts(left: Rows, right: Rows): Rows {
  return {
    ...left,
    box: commonAncestor(left.box, right.box),
    columns: [...new Set([...left.columns, ...right.columns])],
    claimed: [...left.claimed, ...right.claimed],
    headings: [...(left.headings ?? []), ...(right.headings ?? [])],
    lacksColumns: left.lacksColumns && right.lacksColumns,
    rows: left.rows.map((row, index) => joinRows([row, ...right.rows.slice(index, index + 1)])),
  };
}

/**
 * The nearest body of a header's width, give or take a scroll bar's column. It may come before a floating header
 * (handsontable).
 */
function bodyUnder(header: Grid, grids: Grid[]): Grid | undefined {
  const [place, width] = [grids.indexOf(header), widthOf(header)];
  const distance = (body: Grid): number =>
    Math.abs(widthOf(body) - width) * DISTANCE_PER_COLUMN +
    header.box.lineage.indexOf(commonAncestor(header.box, body.box)) * DISTANCE_PER_LEVEL +
    (hasLayout(body.box.element)
      ? Math.min(
          MOST_DISTANCE_FROM_OFFSET,
          Math.abs(rectOf(body.box).left - rectOf(header.box).left) / OFFSET_PX_PER_DISTANCE,
        )
      : 0) +
    Number(grids.indexOf(body) < place);
  return grids
    .slice(Math.max(0, place - NEAREST_GRIDS), place + NEAREST_GRIDS)
    .filter((body) => body.lines.length > 0 && body.headings.length === 0 && Math.abs(widthOf(body) - width) <= 1)
    .map((body) => ({ body, distance: distance(body) }))
    .sort((a, b) => a.distance - b.distance)[0]?.body;
}

/**
 * For a body that no markup ties a header to: the words over it, or else the labels that it is known to have (w2ui).
 */
function withHeader(body: Grid, known: string[]): Grid {
  const hasFigures = sampleOf(body.lines).some((line) => /\d/.test(textOf(line)));
  const over = hasFigures && headerOver(body.lines.map((line) => [line]));
  if (over) return { ...body, ...over };
  return known.length === widthOf(body) ? { ...body, headings: knownHeadings(known) } : body;
}

/** Reads tables, giving a body the header that stands elsewhere, and joining frozen parts. */
export function readTables(grids: Grid[], known: string[] = []): Rows[] {
  const spare = grids.filter(({ lines }) => lines.length === 0);
  const headers = new Map(spare.toReversed().map((header) => [bodyUnder(header, grids), header]));
  const tables: Rows[] = [];
  for (const grid of grids.filter(({ lines }) => lines.length > 0)) {
    if (grid.headings.length === 0 && !headers.has(grid) && widthOf(grid) < FEWEST_COLUMNS_WITHOUT_A_HEADER) continue;
    const table = readGrid(grid, grid.headings.length > 0 ? grid : (headers.get(grid) ?? withHeader(grid, known)));
    const last = tables.at(-1);
    if (last && isBeside(last, table)) tables[tables.length - 1] = joinParts(last, table);
    else tables.push(table);
  }
  // A header alone is a list that a filter has emptied.
  return tables.length > 0 ? tables : spare.map((grid) => readGrid(grid));
}
