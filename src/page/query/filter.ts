import Big from 'big.js';
import { ToolError } from '../../agent/tool';
import { currencyIn } from './amount';
import { comparable, isBlank, quote, remembering, UNITS_QUOTED } from './cells';
import { type Column, findColumn } from './columns';
import { dateColumn } from './dates';
import { doubtLeftOut, quoteCells } from './mention';
import { numberColumn } from './numbers';
import type { Condition } from './query';
import type { TableReading } from './reading';
import type { Table } from './table';

type Scalar = string | number | boolean;
/** How a row's cell stands to the value: below, equal or above. NaN in another currency; undefined if unreadable. */
type Comparison = (row: number) => number | undefined;

/** Whether a row meets a condition. Undefined if its cell cannot say. */
type Test = (row: number) => boolean | undefined;

const TRUTH = { true: /^(?:true|yes|ja|oui|si|1|[✓✔✅])$/u, false: /^(?:false|no|nein|non|0|[✗✘❌]|)$/u };
const HOLDS = {
  '>': (order: number): boolean => order > 0,
  '>=': (order: number): boolean => order >= 0,
  '<': (order: number): boolean => order < 0,
  '<=': (order: number): boolean => order <= 0,
};
const LISTED_VALUES = 12;

function comparison(column: Column, value: Scalar, reading: TableReading, isOrdered: boolean): Comparison | undefined {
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

  const unit = numbers.units.find((shown) => comparable(shown) === comparable(wanted.unit));
  const [only, ...others] = numbers.units;
  const isSameUnit = others.length === 0 && (!only || /^[$£¥#]$/.test(only) || wanted.unit === '#');
  if (wanted.unit && unit === undefined && !isSameUnit) {
    if (!isOrdered) return undefined;
    throw new Error(
      `${quote([column.name])} is in ${quoteCells(column, numbers.units, reading, UNITS_QUOTED)}, not ${quote([wanted.unit])}.`,
    );
  }
  if (!wanted.unit && others.length > 0 && isOrdered) {
    const units = quoteCells(column, numbers.units, reading, UNITS_QUOTED);
    reading.doubts.add(`${quote([column.name])} mixes ${units}; each was compared at face value.`);
  }
  return (row) => {
    const amount = numbers.at(row);
    return amount && (wanted.unit && unit && amount.unit !== unit ? Number.NaN : amount.value.cmp(wanted.value));
  };
}

function matcher(column: Column, op: Condition['op'], value: Scalar, reading: TableReading): Test {
  const folded = remembering(comparable);
  const cellAt = (row: number): string => column.cells[row] ?? '';
  const text = comparable(String(value));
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
    throw new ToolError(
      `Cannot compare ${quote([column.name])} (${quoteCells(column, column.cells, reading)}) with ${quote([String(value)])}.`,
    ).advise(`"${op}" needs a number, or a date as YYYY-MM-DD, and a column of the same kind.`);
  }
  return (row) => {
    const order = compare(row);
    if (order !== undefined) return HOLDS[op](order);
    return isBlank(cellAt(row)) ? false : undefined;
  };
}

/** A list of values means any of them. */
function testOf(column: Column, { op, value }: Condition, reading: TableReading): Test {
  const values = [value ?? ''].flat();
  const matchers = values.map((one) => matcher(column, op, one, reading));
  const matches = column.cells.map((_, row) => {
    if (column.isStruck(row)) return undefined;
    const each = matchers.map((test) => test(row));
    return each.includes(true) || (each.includes(undefined) ? undefined : false);
  });
  if (!(op in HOLDS) && matches.length > 0 && !matches.includes(true)) {
    const held = quoteCells(column, column.cells, reading, LISTED_VALUES);
    reading.notes.add(`No ${quote([column.name])} matches ${quote(values.map(String))}. It holds ${held}.`);
  }
  return (row) => (matches[row] === undefined ? undefined : matches[row] !== (op === '!='));
}

/** The numbers of the rows that meet every condition. */
export function filterRows(table: Table, conditions: Condition[], reading: TableReading): number[] {
  const tests = conditions.map((condition) => {
    const column = findColumn(table, condition.column);
    return { column, test: testOf(column, condition, reading) };
  });
  // A cell that cannot be read casts no doubt if another condition rules its row out.
  const possible = [...table.rows.keys()].filter((row) => tests.every(({ test }) => test(row) !== false));
  for (const { column, test } of tests) {
    doubtLeftOut(
      column,
      possible.filter((row) => !test(row)),
      reading,
    );
  }
  return possible.filter((row) => tests.every(({ test }) => test(row)));
}
