// Lines across a table that hold a number like an order's. Test pages: records/honest.test.ts.
import { kindOf, leadingId, YEAR } from '../lexicon/kinds';
import type { Box } from '../view/box';
import { once } from '../view/once';
import { piecesOf, textOf } from '../view/pieces';
import { cellsOf, type Grid } from './grid';
import { columnNameOf } from './header';
import { areAlike, isInRangeOf, namesOrderNumber, opensWithNumber } from './ids';
import { sampleOf } from './list';
import { pairsOf } from './pairs';

export const numberLeading = (line: Box): string | undefined =>
  pairsOf(piecesOf(line))
    .flatMap(({ pieces }) => pieces.flatMap(({ text }) => leadingId(text) ?? []))
    .find((id) => /\d{3}/.test(id));

/** A note or an expansion holds numbers too: of a parcel, a product, a house, an invoice or an earlier order. */
export function readsAsOrder(line: Box, isInRange: boolean): boolean {
  const pieces = piecesOf(line);
  const isPriced = pieces.some(({ text }) => [text, ...text.split(' ')].some((part) => kindOf(part) === 'money'));
  return pairsOf(pieces).some(({ label, pieces: [value] }, at) => {
    const text = value?.text ?? '';
    const id = leadingId(text) ?? '';
    const isMarked = /\D/.test(id) || !text.startsWith(id);
    const isProminent = at === 0 || label !== '' || (isPriced && /\D/.test(id));
    const isNamed = label ? namesOrderNumber(label) : isMarked || isInRange || (isPriced && !YEAR.test(id));
    return isProminent && isNamed && opensWithNumber(text);
  });
}

/** Each run of wide lines, with the rows on either side of it. */
function runsOf(lines: Box[], isWide: (line: Box) => boolean): { run: Box[]; beside: Box[] }[] {
  const runs = new Map<number, Box[]>();
  let above = -1;
  lines.forEach((line, place) => {
    if (!isWide(line)) above = place;
    else if (place === above + 1) runs.set(above, [line]);
    else runs.get(above)?.push(line);
  });
  return [...runs].map(([place, run]) => ({
    run,
    beside: [lines[place], lines[place + run.length + 1]].filter((line) => line !== undefined),
  }));
}

/** Their number is like those of the rows beside them, but not theirs. Where wide lines are usual, it is near them too. */
export function numberedLines(
  lines: Box[],
  headings: Grid['headings'],
  isWide: (line: Box) => boolean,
  isUsual: (line: Box) => boolean,
): { line: Box; isOrder: boolean }[] {
  const column = headings.find((each) => namesOrderNumber(columnNameOf(each, each.column)))?.column;
  if (column === undefined) return [];
  const numberIn = (line: Box): string[] => {
    const cell = isWide(line) ? undefined : cellsOf(line)[column];
    return [(cell && leadingId(textOf(cell))) || []].flat();
  };
  const sampled = once(() => sampleOf(lines).flatMap(numberIn));
  return runsOf(lines, isWide).flatMap(({ run, beside }) => {
    const others = beside.flatMap(numberIn);
    return run.flatMap((line) => {
      const own = others.length > 0 && numberLeading(line);
      if (!own || others.includes(own) || !others.some((other) => areAlike(own, other))) return [];
      const isInRange = isInRangeOf(own, [...others, ...sampled()]);
      return isInRange || !isUsual(line) ? { line, isOrder: readsAsOrder(line, isInRange) } : [];
    });
  });
}
