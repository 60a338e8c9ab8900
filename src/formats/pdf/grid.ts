import type { Grid } from '../table';
import { textOf } from './lines';
import { fillMerged, type Places } from './merges';
import { type Cell, cellOf, hasText, type Row } from './rows';
import { around, type Box, centre, overlap } from './runs';

/** A table whose cells are known by row, but not yet by column. */
export interface Draft {
  /** A tagged table has its empty cells too, which stand nowhere. */
  rows: Row[];
  isTagged?: boolean;
  headerRows?: number;
  /** A clause may begin or end outside it. */
  splitsClause?: boolean;
}

const HEADER_ROWS = 3;

interface Column extends Box {
  rows: Set<number>;
}

/** Narrow cells mark out the columns, and a wide one that reaches into several spans them. */
function columnsOf(rows: Row[]): Column[] {
  const columns: Column[] = [];
  const spans: Cell[] = [];
  const cells = rows.flatMap((row, index) => row.filter(hasText).map((cell) => ({ cell, index })));
  for (const { cell, index } of cells.sort((a, b) => a.cell.right - a.cell.left - (b.cell.right - b.cell.left))) {
    const [column, other] = columns.filter((candidate) => overlap(candidate, cell) > 0);
    if (other) spans.push(cell);
    else if (!column) columns.push({ ...around([cell]), rows: new Set([index]) });
    else if (!column.rows.has(index)) Object.assign(column, around([column, cell])).rows.add(index);
  }
  columns.sort((a, b) => a.left - b.left);

  // A name on the left of its column, and figures on the right, need not overlap.
  const isOne = (a: Column, b: Column): boolean =>
    ![...a.rows].some((index) => b.rows.has(index)) &&
    ([a, b].some(({ rows }) => Math.max(...rows) < HEADER_ROWS) ||
      spans.some((cell) => overlap(cell, a) > 0 && overlap(cell, b) > 0));
  for (;;) {
    const pairs = columns.slice(1).map((b, at) => ({ a: columns[at] as Column, b, at }));
    const [pair] = pairs.filter(({ a, b }) => isOne(a, b)).sort((x, y) => overlap(y.a, y.b) - overlap(x.a, x.b));
    if (!pair) return columns;
    columns.splice(pair.at, 2, { ...around([pair.a, pair.b]), rows: new Set([...pair.a.rows, ...pair.b.rows]) });
  }
}

/** Two cells that nearly touch were taken for one, if each part stands in a column of its own. */
function parted(cell: Cell, columns: Column[]): Cell[] {
  const reached = (box: Box): Column[] => columns.filter((column) => overlap(column, box) > 0);
  const parts = reached(cell).length > 1 && cell.lines.length === 1 ? (cell.lines[0]?.split?.() ?? []) : [];
  const nearest = (part: Box): Column | undefined =>
    reached(part).sort((a, b) => overlap(b, part) - overlap(a, part))[0];
  return parts.length > 1 && new Set(parts.map(nearest)).size === parts.length
    ? parts.map((part) => cellOf([part]))
    : [cell];
}

function placesOf({ rows, isTagged }: Draft): Places {
  // Tags can be wrong, so they are believed only where the cells stand in their order.
  const isInOrder = (row: Row): boolean =>
    row.filter(hasText).every((cell, at, cells) => cell.left > (cells[at - 1]?.left ?? -Infinity));
  if (isTagged && rows.every((row) => row.length === rows[0]?.length && isInOrder(row))) {
    return rows.map((row) => row.map((cell) => (hasText(cell) ? cell : undefined)));
  }
  const columns = columnsOf(rows);
  return rows.map((row) => {
    const places: Places[number] = columns.map(() => undefined);
    const cells = row.filter(hasText).flatMap((cell) => (isTagged ? cell : parted(cell, columns)));
    for (const cell of cells) {
      const shares = columns.map((column) => overlap(column, cell));
      const at = shares.indexOf(Math.max(...shares));
      const sharer = places[at];
      places[at] = sharer ? { ...around([sharer, cell]), lines: [...sharer.lines, ...cell.lines] } : cell;
    }
    for (const [at, column] of columns.entries()) {
      places[at] ??= places.find((cell) => cell && cell.left < centre(column) && centre(column) < cell.right);
    }
    return places;
  });
}

/** `rules` are the page's drawn lines. */
export function gridOf(draft: Draft, rules: Box[]): { grid: Grid; isUnsure: boolean } {
  const places = placesOf(draft);
  const gapsIn = (row: Places[number]): number => row.filter((cell) => !cell).length;
  if (places.some(gapsIn)) fillMerged(places, rules);
  const isUnsure = places.some((row, index) => {
    const cells = draft.rows[index] ?? [];
    // Two cells fell into one column.
    if (new Set(row.filter(hasText)).size < cells.filter(hasText).length) return true;
    // A tagged row with more gaps than empty cells is part of a merge that was not found.
    return draft.isTagged && cells.length > 1 && gapsIn(row) > cells.filter((cell) => !hasText(cell)).length;
  });
  const texts = new Map(places.flat().map((cell) => [cell, cell && { text: textOf(cell.lines) }]));
  const grid = places.map((row) => row.map((cell) => texts.get(cell)));
  // Without borders, nothing says how many columns a name above other names covers.
  const [top = [], next = []] = grid;
  const isGrouped = !draft.isTagged && top.some((cell, at) => at > 0 && cell && cell === top[at - 1]);
  return { grid, isUnsure: isUnsure || (isGrouped && top.some((cell, at) => at > 0 && !cell && next[at])) };
}
