// Lines across a table that hold a number like an order's. Test pages: records/honest.test.ts.
import { wordsOf } from '../lexicon/fold';
import { holdsPrice, leadingId } from '../lexicon/kinds';
import { ORDER_WORD } from '../lexicon/words';
import { isTotalLabel } from '../query/totals';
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

/** "2026 total: $20.00" and "1250 orders, $48,200.00" name nobody and nothing. */
const onlySumsUp = (text: string): boolean =>
  wordsOf(text).every((word) => /\d/.test(word) || ORDER_WORD.test(word) || isTotalLabel(word));

/** A note or an expansion holds numbers too: of a parcel, a product, a house, an invoice or an earlier order. */
export function readsAsOrder(line: Box, isInRange: boolean): boolean {
  const pieces = piecesOf(line);
  const isPriced = pieces.some(({ text }) => holdsPrice(text));
  return pairsOf(pieces).some(({ label, pieces: [value] }, at) => {
    const text = value?.text ?? '';
    const id = leadingId(text) ?? '';
    const isMarked = /\D/.test(id) || !text.startsWith(id);
    const isProminent = at === 0 || label !== '' || (isPriced && /\D/.test(id));
    const isNamed = label ? namesOrderNumber(label) : isMarked || isInRange || (isPriced && !onlySumsUp(textOf(line)));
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

interface NumberedLine {
  line: Box;
  isOrder: boolean;
  /** Its number is about the size of the rows'. */
  isInRange: boolean;
  /** Nothing says that the rows are orders, so they may be its items. */
  mayBeTitle: boolean;
}

/** Their number is like those of the rows beside them, but not theirs. Where wide lines are usual, it is near them too. */
export function numberedLines(
  lines: Box[],
  headings: Grid['headings'],
  isWide: (line: Box) => boolean,
  isUsual: (line: Box) => boolean,
): NumberedLine[] {
  const column = headings.find((each) => namesOrderNumber(columnNameOf(each, each.column)))?.column;
  const numberIn = (line: Box): string[] => {
    if (isWide(line)) return [];
    const cell = column === undefined ? undefined : cellsOf(line)[column];
    return [(cell ? leadingId(textOf(cell)) : numberLeading(line)) ?? []].flat();
  };
  const sampled = once(() => sampleOf(lines).flatMap(numberIn));
  return runsOf(lines, isWide).flatMap(({ run, beside }) =>
    run.flatMap((line) => {
      const own = numberLeading(line);
      const others = own ? beside.flatMap(numberIn) : [];
      if (!own || others.includes(own) || !others.some((other) => areAlike(own, other))) return [];
      const isInRange = isInRangeOf(own, [...others, ...sampled()]);
      if (!isInRange && isUsual(line)) return [];
      return {
        line,
        isOrder: readsAsOrder(line, isInRange),
        isInRange,
        mayBeTitle: !isInRange && column === undefined,
      };
    }),
  );
}
