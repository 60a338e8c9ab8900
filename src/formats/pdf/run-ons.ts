import type { Line } from './lines';
import { ENDED } from './paragraphs';
import { type Cell, cellOf, isTightUnder, type Row } from './rows';

/** How many rows from a table the rest of a clause is looked for. */
const NEAR = 3;
// Distances are in font sizes.
const INDENT = 3;
/** A column's text may stop this far short of the next column. */
const GUTTER = 6;

const wordsIn = ({ text }: Line): number => text.match(/\p{L}+/gu)?.length ?? 0;
const isMidSentence = ({ text }: Line): boolean => /^\(?\p{Ll}{2}/u.test(text);

/** Whether a cell's words may go on in the cell under it. */
function mayRunOn({ lines: above }: Cell, { lines: [line] }: Cell): boolean {
  const last = above.at(-1);
  if (!last || !line || !isTightUnder(line, last) || Math.abs(line.size - last.size) > last.size / 8) return false;
  return !ENDED.test(last.text) && wordsIn(line) > 0 && wordsIn(last) >= (isMidSentence(line) ? 2 : 5);
}

/** Whether a clause may cross into or out of the table that these rows make. */
export function splitsClause(rows: Row[], start: number, end: number): boolean {
  const [before, table, after] = [
    rows.slice(0, start).slice(-NEAR),
    rows.slice(start, end),
    rows.slice(end, end + NEAR),
  ];
  const crosses = (above: Row[], below: Row[]): boolean =>
    above.flat().some((upper) => below.flat().some((lower) => mayRunOn(upper, lower)));
  return crosses(before, table) || crosses(table, after);
}

/** Whether a sentence fills the column that ends at `edge`, and goes on in it. */
function runsOn(upper: Cell, lower: Cell, edge: number): boolean {
  const [last, line] = [upper.lines.at(-1), lower.lines[0]] as [Line, Line];
  if (!mayRunOn(upper, lower) || !isMidSentence(line) || wordsIn(last) < 4) return false;
  const nextWord = ((line.right - line.left) * `${line.text} `.indexOf(' ')) / line.text.length;
  return (
    Math.abs(last.left - line.left) < last.size * INDENT &&
    Math.max(last.right, line.right) < edge &&
    last.right + nextWord + last.size * GUTTER > edge
  );
}

/** One row of two, if the cells beside a clause stand level with its first line or its last. */
function joined(above: Row, below: Row): Row | undefined {
  const [lower, beside] = below as [Cell, Cell?];
  const at = above.findIndex((upper, column) => {
    const next = above[column + 1];
    return !(next && beside) && runsOn(upper, lower, (next ?? beside)?.left ?? -Infinity);
  });
  const upper = above[at];
  return upper && [...above.with(at, cellOf([...upper.lines, ...lower.lines])), ...below.slice(1)];
}

/** Forms are drawn line by line, so a clause of several lines comes as several rows. This makes it one cell. */
export function joinRunOns(rows: Row[]): Row[] {
  const whole: Row[] = [];
  for (const row of rows) {
    let last = row;
    for (let both = joined(whole.at(-1) ?? [], last); both; both = joined(whole.at(-1) ?? [], last)) {
      whole.pop();
      last = both;
    }
    whole.push(last);
  }
  return whole;
}
