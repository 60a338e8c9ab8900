import { commonAncestor, hasLayout, lineage, rectOf } from './box';
import { type Grid, readGrid, widthOf } from './grid';
import { joinRows, type Rows } from './list';

/** Frozen columns and clones are tables of their own, whose rows stand level with the main table's. */
export function isBeside(left: Rows, right: Rows): boolean {
  const [first, second] = [left.rows[0]?.boxes[0], right.rows[0]?.boxes[0]];
  if (!first || !second || left.rows.length !== right.rows.length) return false;
  if (lineage(left.box).indexOf(commonAncestor(left.box, right.box)) > 6) return false;
  const shared = left.columns.filter((label) => right.columns.includes(label)).length;
  if (!hasLayout(first.element)) return shared === 0;
  const [a, b] = [rectOf(first), rectOf(second)];
  const gap = Math.max(a.left - b.right, b.left - a.right);
  return Math.abs(a.top - b.top) < 4 && (gap < 0 || (gap < 6 && shared < left.columns.length));
}

export function joinParts(left: Rows, right: Rows): Rows {
  return {
    ...left,
    box: commonAncestor(left.box, right.box),
    columns: [...new Set([...left.columns, ...right.columns])],
    lacksColumns: left.lacksColumns && right.lacksColumns,
    rows: left.rows.map((row, index) => joinRows([row, ...right.rows.slice(index, index + 1)])),
  };
}

/** The nearest body of a header's width, give or take a scroll bar's column. It may come before a floating header. */
function bodyUnder(header: Grid, bodies: Grid[]): Grid | undefined {
  const distance = (body: Grid): number =>
    Math.abs(widthOf(body) - widthOf(header)) * 100 +
    lineage(header.box).indexOf(commonAncestor(header.box, body.box)) * 10 +
    (hasLayout(body.box.element) ? Math.min(9, Math.abs(rectOf(body.box).left - rectOf(header.box).left) / 20) : 0);
  return bodies
    .filter((body) => Math.abs(widthOf(body) - widthOf(header)) <= 1)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Reads tables, giving a body the header that stands in another table, and joining frozen parts. */
export function readTables(grids: Grid[]): Rows[] {
  const spare = grids.filter(({ lines }) => lines.length === 0);
  const bodies = grids.filter(({ lines, headings }) => lines.length > 0 && headings.length === 0);
  const tables: Rows[] = [];
  for (const grid of grids.filter(({ lines }) => lines.length > 0)) {
    const isHeaded = grid.headings.length > 0;
    const header = isHeaded ? undefined : spare.find((each) => bodyUnder(each, bodies) === grid);
    if (!isHeaded && !header && widthOf(grid) < 3) continue;
    const table = readGrid(grid, isHeaded ? grid : header);
    const last = tables.at(-1);
    if (!last || !isBeside(last, table)) {
      tables.push(table);
      continue;
    }
    tables[tables.length - 1] = joinParts(last, table);
  }
  // A header alone is a list that a filter has emptied.
  return tables.length > 0 ? tables : spare.map((grid) => readGrid(grid));
}
