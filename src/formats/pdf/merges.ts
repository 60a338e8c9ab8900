import { type Cell, hasText } from './rows';
import { type Box, centre, middle } from './runs';

/** By row and column. A merged cell is the same object in every place that it covers. */
export type Places = (Cell | undefined)[][];

/** For each boundary, whether it is drawn at each place along it. Undefined where that cannot be told. */
type Borders = (boolean | undefined)[][];

const median = (values: number[]): number => values.sort((a, b) => a - b)[(values.length - 1) >> 1] ?? Number.NaN;

/** `rules` are given by where they lie across the boundaries, and their two ends along them. */
function bordersOf(rules: [number, number, number][], across: number[], along: number[]): Borders {
  const borders = across.slice(1).map((next, index) => {
    const near = rules.filter(([at]) => (across[index] as number) < at && at < next);
    return along.map((place) =>
      Number.isNaN(place) || near.length === 0 ? undefined : near.some(([, from, to]) => from < place && place < to),
    );
  });
  // A few lines, such as those under sums, are no grid, and say nothing by where they stop.
  return borders.filter((border) => border.includes(true)).length > borders.length / 2 ? borders : [];
}

const isOpen = (border: Borders[number] | undefined, at: number): boolean =>
  Boolean(border?.includes(true)) && border?.[at] === false;

/** A cell that is centred on several rows covers them. */
function fillUnderCentred(places: Places, ys: number[], under: Borders): void {
  for (const [top, row] of places.entries()) {
    for (const [column, cell] of row.entries()) {
      if (!cell || places[top - 1]?.[column] === cell) continue;
      for (let end = top + 1; end < places.length && !places[end]?.[column] && !under[end - 1]?.[column]; end++) {
        if (Math.abs(middle(cell) - ((ys[top] as number) + (ys[end] as number)) / 2) >= 2) continue;
        for (const covered of places.slice(top + 1, end + 1)) covered[column] = cell;
        break;
      }
    }
  }
}

/** Fills the gaps that are part of a merged cell, and leaves those that are empty cells. */
export function fillMerged(places: Places, rules: Box[]): void {
  const ys = places.map((row) => median(row.filter(hasText).map(middle)));
  const xs = (places[0] ?? []).map((_, at) =>
    median(
      places.flatMap((row) => (row[at] && row[at] !== row[at - 1] && row[at] !== row[at + 1] ? centre(row[at]) : [])),
    ),
  );
  const isFlat = ({ left, right, top, bottom }: Box): boolean => right - left > bottom - top;
  const under = bordersOf(
    rules.filter(isFlat).map((rule) => [middle(rule), rule.left, rule.right]),
    ys,
    xs,
  );
  const after = bordersOf(
    rules.filter((rule) => !isFlat(rule)).map((rule) => [centre(rule), rule.top, rule.bottom]),
    xs,
    ys,
  );

  fillUnderCentred(places, ys, under);
  for (let hasGrown = true; hasGrown; ) {
    hasGrown = false;
    for (const [index, row] of places.entries()) {
      for (const column of row.keys()) {
        if (row[column]) continue;
        row[column] =
          (isOpen(after[column - 1], index) && row[column - 1]) ||
          (isOpen(after[column], index) && row[column + 1]) ||
          (isOpen(under[index - 1], column) && places[index - 1]?.[column]) ||
          (isOpen(under[index], column) && places[index + 1]?.[column]) ||
          undefined;
        hasGrown ||= Boolean(row[column]);
      }
    }
  }
}
