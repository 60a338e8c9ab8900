import { isFigure } from '../table';
import type { Line } from './lines';
import { around, type Box, overlap } from './runs';

export interface Cell extends Box {
  lines: Line[];
}

/** Cells side by side. A line of prose is a row of one. */
export type Row = Cell[];

// Distances are in font sizes.
const LINE_PITCH = 1.45;
/** A jump this far up the page starts the next column of prose, not the next cell. */
const COLUMN_JUMP = 14;

export const cellOf = (lines: Line[]): Cell => ({ ...around(lines), lines });

export const hasText = (cell: Cell | undefined): cell is Cell => Boolean(cell?.lines.length);

export const isTightUnder = (line: Line, above: Line): boolean =>
  line.baseline > above.baseline && line.baseline - above.baseline < line.size * LINE_PITCH && overlap(line, above) > 0;

/** A cell's lines come one by one, and show as one cell only when the next is drawn beside them. */
function gatherCell(rows: Row[], beside: Line): void {
  let hasRisen = false;
  for (;;) {
    const [above, row] = [rows.at(-2), rows.at(-1)];
    const [upper, cell] = [above?.at(-1), row?.[0]];
    if (!above || !upper || !cell || row?.length !== 1 || upper.right > beside.left || overlap(upper, cell) <= 0)
      return;
    const [last, first] = [upper.lines.at(-1), cell.lines[0]] as [Line, Line];
    hasRisen ||= first.baseline - beside.baseline > beside.size * 0.3;
    const isReached = around(above).bottom > beside.top + beside.size * 0.3 && upper.top < cell.top;
    // The cell beside it may be centred.
    if (!isReached && !(hasRisen && above.length === 1 && isTightUnder(first, last))) return;
    above[above.length - 1] = cellOf([...upper.lines, ...cell.lines]);
    rows.pop();
  }
}

/** Nearly all programs draw a table cell by cell and prose column by column, so the order of drawing is kept. */
export function rowsOf(lines: Line[]): Row[] {
  const rows: Row[] = [];
  for (const [index, line] of lines.entries()) {
    const [before, next] = [lines[index - 1], lines[index + 1]];
    const row = rows.at(-1);
    const cell = row?.at(-1);
    if (!row || !cell || !before || before.baseline - line.baseline > line.size * COLUMN_JUMP) {
      rows.push([cellOf([line])]);
      continue;
    }
    const isWithin = line.top + line.size * 0.3 < around(row).bottom;
    // A cell that is merged down the table is drawn with its first row, but lower.
    const goesBack =
      next &&
      line.top - next.top < line.size * COLUMN_JUMP &&
      (next.left > line.right
        ? next.top < line.top - line.size * 0.3
        : next.right < line.left && next.top < line.bottom);
    const isUnder = row.length > 1 && line.left > (row.at(-2) as Cell).right && overlap(line, cell) > 0;
    const isWrapped = isTightUnder(line, before) && !(isFigure(line.text) && isFigure(before.text));
    const isBeside = line.left >= cell.right || (line.baseline === before.baseline && line.left > before.left);
    if (isBeside && (isWithin || goesBack)) {
      gatherCell(rows, line);
      rows.at(-1)?.push(cellOf([line]));
    } else if (isUnder && (isWithin || isWrapped)) row[row.length - 1] = cellOf([...cell.lines, line]);
    else rows.push([cellOf([line])]);
  }
  return rows;
}
