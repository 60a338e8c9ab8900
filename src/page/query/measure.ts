import Big from 'big.js';
import { groupBy, isBlank, quote } from './cells';
import type { Column } from './columns';
import { dateColumn } from './dates';
import { doubtLeftOut, quoteCells } from './mention';
import { type Amount, numberColumn } from './numbers';
import type { TableReading } from './reading';

export type Operation = 'sum' | 'average' | 'min' | 'max';

/** One result: a count, a date, or an amount in one currency. */
export interface Figure {
  value: number | string;
  shown: string;
  unit: string;
  /** The row that holds a minimum or maximum. */
  row?: number;
}

/** Works out a set of rows' figures, one for each currency. */
export type Measure = (rows: number[]) => Figure[];

const AVERAGE_EXTRA_PLACES = 4;

/** A JSON number where that loses nothing, and digits otherwise. */
function figureOf(value: Big, unit: string, places: number): Figure {
  const digits = value.toFixed();
  const shown = value.round(places).eq(value) ? value.toFixed(places) : digits;
  return { value: value.eq(Number(digits)) ? Number(digits) || 0 : digits, shown, unit };
}

function combine(op: Operation, amounts: (Amount & { row: number })[], unit: string, reading: TableReading): Figure {
  const places = amounts.reduce((most, amount) => Math.max(most, amount.places), 0);
  if (op === 'min' || op === 'max') {
    const best = amounts.reduce((a, b) => (b.value.cmp(a.value) === (op === 'min' ? -1 : 1) ? b : a));
    return { ...figureOf(best.value, unit, places), row: best.row };
  }
  const sum = amounts.reduce((total, { value }) => total.plus(value), new Big(0));
  if (op === 'sum') return figureOf(sum, unit, places);
  const average = sum.div(amounts.length).round(places + AVERAGE_EXTRA_PLACES);
  if (!average.times(amounts.length).eq(sum)) {
    reading.notes.add(`Rounded to ${places + AVERAGE_EXTRA_PLACES} decimal places.`);
  }
  return figureOf(average, unit, places);
}

export const count: Measure = (rows) => [{ value: rows.length, shown: String(rows.length), unit: '' }];

/** `chosen` is every row that the measure will be given. */
export function measureOf(op: Operation, column: Column, chosen: number[], reading: TableReading): Measure {
  const dates = dateColumn(column, reading);
  if (dates && (op === 'min' || op === 'max')) {
    doubtLeftOut(
      column,
      chosen.filter((row) => !dates.at(row)),
      reading,
    );
    return (rows) => {
      const dated = rows.map((row) => ({ row, key: dates.at(row) ?? '' })).filter(({ key }) => key);
      if (dated.length === 0) return [];
      const { row } = dated.reduce((a, b) => ((op === 'min' ? b.key < a.key : b.key > a.key) ? b : a));
      const shown = column.cells[row] ?? '';
      return [{ value: shown, shown, unit: '', row }];
    };
  }
  if (column.cells.every(isBlank)) {
    doubtLeftOut(column, chosen, reading);
    return () => [];
  }
  const numbers = dates ? undefined : numberColumn(column, reading);
  if (!numbers)
    throw new Error(`${quote([column.name])} does not hold numbers: ${quoteCells(column, column.cells, reading)}.`);

  // The "unit" of an address is its street.
  reading.quoted.cells.push(...numbers.units.map((value) => ({ label: column.name, value })));
  const amounts = new Map(chosen.map((row) => [row, numbers.at(row)]));
  const missing = chosen.filter((row) => !amounts.get(row));
  doubtLeftOut(column, missing, reading);
  const blanks = missing.filter((row) => isBlank(column.shownAt(row))).length;
  if (blanks > 0 && op === 'average') reading.notes.add(`Left out ${blanks} empty in ${quote([column.name])}.`);
  return (rows) => {
    const found = rows.flatMap((row) => {
      const amount = amounts.get(row);
      return amount ? [{ ...amount, row }] : [];
    });
    return [...groupBy(found, ({ unit }) => unit)].map(([unit, group]) => combine(op, group, unit, reading));
  };
}
