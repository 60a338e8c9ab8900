import Big from 'big.js';
import { currencyIn } from './amount';
import { fold, isBlank, quote, remembering } from './cells';
import { type Column, findColumn, type Table } from './columns';
import { dateColumn } from './dates';
import { numberColumn } from './numbers';
import type { Condition } from './query';
import type { Reading } from './reading';

type Scalar = string | number | boolean;
/** How a row's cell stands to the value: below, equal or above. NaN in another currency; undefined if unreadable. */
type Comparison = (row: number) => number | undefined;

const TRUTH = { true: /^(?:true|yes|ja|oui|si|1|[✓✔✅])$/u, false: /^(?:false|no|nein|non|0|[✗✘❌]|)$/u };
const HOLDS = {
  '>': (order: number): boolean => order > 0,
  '>=': (order: number): boolean => order >= 0,
  '<': (order: number): boolean => order < 0,
  '<=': (order: number): boolean => order <= 0,
};
const LISTED_VALUES = 12;

function comparison(column: Column, value: Scalar, reading: Reading, isOrdered: boolean): Comparison | undefined {
  const dates = dateColumn(column, reading);
  if (dates) {
    const wanted = dates.typed(String(value));
    if (!wanted) return undefined;
    // As precise as the less precise of the two, so that a day includes its evening and a month its last day.
    return (row) => {
      const date = dates.at(row)?.slice(0, wanted.length);
      if (!date) return undefined;
      return wanted.startsWith(date) ? 0 : date < wanted ? -1 : 1;
    };
  }
  if (typeof value === 'boolean' || !/\p{Nd}/u.test(String(value))) return undefined;
  const numbers = numberColumn(column, reading);
  const wanted = typeof value === 'number' ? { value: new Big(value), unit: '' } : numbers?.typed(value);
  if (!numbers || !wanted) return undefined;
  // "Bay A1" is a name, not one of the unit "Bay A".
  if (!isOrdered && /\p{L}/u.test(wanted.unit) && !currencyIn(wanted.unit)) return undefined;

  const unit = numbers.units.find((shown) => fold(shown) === fold(wanted.unit));
  const [only, ...others] = numbers.units;
  const isSameUnit = others.length === 0 && (!only || /^[$£¥#]$/.test(only) || wanted.unit === '#');
  if (wanted.unit && unit === undefined && !isSameUnit) {
    if (!isOrdered) return undefined;
    throw new Error(`${quote([column.name])} is in ${quote(numbers.units, 8)}, not ${quote([wanted.unit])}.`);
  }
  if (!wanted.unit && others.length > 0 && isOrdered) {
    reading.notes.add(`${quote([column.name])} mixes ${quote(numbers.units, 8)}; each was compared at face value.`);
  }
  return (row) => {
    const amount = numbers.at(row);
    return amount && (wanted.unit && unit && amount.unit !== unit ? Number.NaN : amount.value.cmp(wanted.value));
  };
}

function matcher(column: Column, op: Condition['op'], value: Scalar, reading: Reading): (row: number) => boolean {
  const folded = remembering(fold);
  const cellAt = (row: number): string => column.cells[row] ?? '';
  const text = fold(String(value));
  if (op === 'contains') return (row) => folded(cellAt(row)).includes(text);
  if (text === '' && !(op in HOLDS)) return (row) => isBlank(cellAt(row));
  if (typeof value === 'boolean') return (row) => TRUTH[`${value}`].test(folded(cellAt(row)));

  const compare = comparison(column, value, reading, op in HOLDS);
  if (op === '=' || op === '!=') {
    // The number 1.234 is not the German cell "1.234".
    const isText = typeof value === 'string' || !compare;
    const isEqual = (cell: string): boolean =>
      folded(cell) === text || Boolean(column.parts?.get(cell)?.some((part) => folded(part) === text));
    return (row) => (isText && isEqual(cellAt(row))) || compare?.(row) === 0;
  }
  if (!compare) {
    throw new Error(
      `Cannot compare ${quote([column.name])} (${quote(column.cells)}) with ${quote([String(value)])}. ` +
        `"${op}" needs a number, or a date as YYYY-MM-DD, and a column of the same kind.`,
    );
  }
  const orders = column.cells.map((_, row) => compare(row));
  noteUnread(
    column,
    [...orders.keys()].filter((row) => orders[row] === undefined),
    reading,
  );
  return (row) => HOLDS[op](orders[row] ?? Number.NaN);
}

/** Says which of these rows' cells held something that was left out. */
export function noteUnread(column: Column, rows: number[], reading: Reading): void {
  const cells = rows.map((row) => column.cells[row] ?? '').filter((cell) => !isBlank(cell));
  if (cells.length === 0) return;
  reading.notes.add(`Left out ${cells.length} unreadable in ${quote([column.name])}: ${quote(cells)}.`);
}

/** The numbers of the rows that meet every condition. A list of values means any of them. */
export function filterRows(table: Table, conditions: Condition[], reading: Reading): number[] {
  let rows = [...table.rows.keys()];
  for (const { column: name, op, value } of conditions) {
    const column = findColumn(table, name);
    const values = [value ?? ''].flat();
    const matchers = values.map((one) => matcher(column, op, one, reading));
    const matches = (row: number): boolean => matchers.some((test) => test(row));
    if (!(op in HOLDS) && column.cells.length > 0 && !column.cells.some((_, row) => matches(row))) {
      reading.notes.add(
        `No ${quote([column.name])} matches ${quote(values.map(String))}. It holds ${quote(column.cells, LISTED_VALUES)}.`,
      );
    }
    rows = rows.filter((row) => matches(row) !== (op === '!='));
  }
  return rows;
}
