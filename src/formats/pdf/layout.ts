import { inColumns } from './columns';
import type { Draft } from './grid';
import { type Line, textOf } from './lines';
import { MARKER, type Paragraph, paragraphsOf } from './paragraphs';
import { type Cell, type Row, rowsOf } from './rows';
import { joinRunOns, splitsClause } from './run-ons';
import { around, overlap } from './runs';

export type Piece = Paragraph | Draft;

// Distances are in font sizes.
const ROW_GAP = 3.5;
const STRETCHED_SPACE = 2.5;
const SIZE_STEP = 1.4;

const firstLine = (row: Row): Line => row[0]?.lines[0] as Line;
const gapsIn = (row: Row): [number, number][] => row.slice(1).map((cell, at) => [(row[at] as Cell).right, cell.left]);

const isItem = (row: Row): boolean =>
  row.length === 2 &&
  MARKER.test(`${textOf(row[0]?.lines ?? [])} `) &&
  row[0]?.lines.length === 1 &&
  !firstLine(row).text.includes(' ') &&
  /\p{L}/u.test(row[1]?.lines[0]?.text ?? '');

const isStretched = (row: Row): boolean =>
  gapsIn(row).every(([from, to]) => to - from < firstLine(row).size * STRETCHED_SPACE);

/** Justified lines have wide spaces too, but they do not line up. */
function isTable(rows: Row[]): boolean {
  const gaps = rows.filter((row) => row.length > 1).map(gapsIn);
  const linesUp = ([from, to]: [number, number]): boolean =>
    gaps.filter((others) => others.some(([start, end]) => Math.min(to, end) - Math.max(from, start) > 3)).length >
    Math.max(1, gaps.length * 0.6);
  return gaps.length > 1 && (!rows.every(isStretched) || (gaps[0] ?? []).every(linesUp) || gaps.length > 3);
}

/** Whether a row has another's columns: both begin in the same one, and no cell reaches into two of the other's. */
function goesOn(a: Row, b: Row): boolean {
  const fits = (row: Row, other: Row): boolean =>
    row.every((cell) => other.filter((box) => overlap(cell, box) > 0).length < 2);
  return (a[0] as Cell).left < (b[0] as Cell).right && fits(a, b) && fits(b, a);
}

/** Where the table that may begin at `start` ends. Short lines between its rows, such as subheadings, are rows too. */
function endOfTable(rows: Row[], start: number): number {
  let end = start + 1;
  let fullest = rows[start] as Row;
  let box = around(fullest);
  for (let index = end; index < Math.min(rows.length, end + 3); index++) {
    const [above, row] = [rows[index - 1], rows[index]] as [Row, Row];
    const [upper, own, { size, group }] = [around(above), around(row), firstLine(row)];
    if (own.top - upper.bottom > size * ROW_GAP || own.bottom < upper.top || group?.role === 'heading') break;
    if (row.length === 1 && own.right - own.left > (box.right - box.left) * 0.7) break;
    if (index > end && row.length > 1 && (isItem(row) || !goesOn(row, fullest))) break;
    if (row.length > 1 && Math.abs(Math.log(size / firstLine(fullest).size)) > Math.log(SIZE_STEP)) break;
    if (row.length >= fullest.length) fullest = row;
    const isInLaterColumn = index === end && own.left > (above[0] as Cell).right && own.top - upper.bottom < size;
    if (row.length > 1 || isInLaterColumn) [end, box] = [index + 1, around([box, own])];
  }
  return end;
}

/** A row that is no part of a table, as lines of prose. */
function linesIn(row: Row): Line[] {
  const lines = row.flatMap((cell) => cell.lines);
  const heads = isItem(row) ? 2 : row.slice(0, -1).every((cell) => cell.lines.length === 1) ? row.length : 1;
  if (heads === 1) return lines;
  const joined = lines.slice(0, heads);
  const glue = isItem(row) || isStretched(row) ? ' ' : ' | ';
  const text = joined.map((line) => line.text).reduce((all, next) => all + (all.endsWith(':') ? ' ' : glue) + next);
  const { left, right } = around(joined);
  return [{ ...(joined.at(-1) as Line), left, right, text }, ...lines.slice(heads)];
}

/** Paragraphs and tables, from where the lines stand. */
export function layOut(lines: Line[]): Piece[] {
  const rows = joinRunOns(rowsOf(inColumns(lines)));
  const pieces: Piece[] = [];
  let prose: Line[] = [];
  for (let start = 0; start < rows.length; ) {
    const row = rows[start] as Row;
    const end = row.length > 1 && !isItem(row) ? endOfTable(rows, start) : start + 1;
    if (end > start + 1 && isTable(rows.slice(start, end))) {
      pieces.push(...paragraphsOf(prose), {
        rows: rows.slice(start, end),
        splitsClause: splitsClause(rows, start, end),
      });
      [prose, start] = [[], end];
    } else {
      prose.push(...linesIn(row));
      start++;
    }
  }
  return [...pieces, ...paragraphsOf(prose)];
}
