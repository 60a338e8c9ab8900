import { comparable, groupBy, isBlank, quote, remembering, UNITS_QUOTED } from './cells';
import type { Column } from './columns';
import { dateColumn } from './dates';
import { doubtLeftOut, quoteCells } from './mention';
import { numberColumn } from './numbers';
import type { TableQuery } from './query';
import type { TableReading } from './reading';

const KEY_LENGTH = { year: 4, month: 7, day: 10 };
const EMPTY = '(empty)';

/** Rows under the label of their group: the value as first shown, or the period in order of time. */
export function groupRows(
  column: Column,
  chosen: number[],
  period: TableQuery['period'],
  reading: TableReading,
): [label: string, rows: number[]][] {
  doubtLeftOut(column, chosen.filter(column.isStruck), reading);
  const rows = chosen.filter((row) => !column.isStruck(row));
  if (period) {
    const dates = dateColumn(column, reading);
    if (!dates)
      throw new Error(`${quote([column.name])} does not hold dates: ${quoteCells(column, column.cells, reading)}.`);
    const groups = groupBy(rows, (row) => dates.at(row)?.slice(0, KEY_LENGTH[period]) ?? '(no date)');
    return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
  }
  const labels = new Map<string, string>();
  const labelOf = remembering((cell) => {
    const key = isBlank(cell) ? '' : comparable(cell);
    if (!labels.has(key)) labels.set(key, key ? cell : EMPTY);
    return labels.get(key) ?? EMPTY;
  });
  const whole = groupBy(rows, (row) => labelOf(column.cells[row] ?? ''));
  if (!column.parts?.size || whole.size <= rows.length / 2) return [...whole];
  // A status may have a tracking number under it, which would make each row a group.
  const firstLineOf = (cell: string): string => column.parts?.get(cell)?.[0] ?? cell;
  const byFirstLine = groupBy(rows, (row) => labelOf(firstLineOf(column.cells[row] ?? '')));
  if (byFirstLine.size < whole.size) reading.notes.add(`Grouped by the first line of ${quote([column.name])}.`);
  return [...(byFirstLine.size < whole.size ? byFirstLine : whole)];
}

/** Rows by a column's dates, numbers or text. Those with no readable value come last. */
export function sortRows(column: Column, rows: number[], sort: 'asc' | 'desc', reading: TableReading): number[] {
  function by<Key>(keyOf: (row: number) => Key | undefined, compare: (a: Key, b: Key) => number): number[] {
    const keyed = rows.map((row) => ({ row, key: keyOf(row) }));
    const unread = keyed.filter(({ key }) => key === undefined).map(({ row }) => row);
    doubtLeftOut(column, unread, reading);
    return keyed
      .filter((item): item is { row: number; key: Key } => item.key !== undefined)
      .sort((a, b) => (sort === 'asc' ? compare(a.key, b.key) : compare(b.key, a.key)))
      .map(({ row }) => row)
      .concat(unread);
  }

  const dates = dateColumn(column, reading);
  if (dates) return by(dates.at, (a, b) => Number(a > b) - Number(a < b));
  const numbers = numberColumn(column, reading);
  if (!numbers) {
    return by((row) => column.cells[row] || undefined, new Intl.Collator(reading.locale, { numeric: true }).compare);
  }
  if (numbers.units.length > 1) {
    const units = quoteCells(column, numbers.units, reading, UNITS_QUOTED);
    reading.doubts.add(`${quote([column.name])} mixes ${units}; it was sorted at face value.`);
  }
  return by(numbers.at, (a, b) => a.value.cmp(b.value));
}
