import { comparable, isBlank, quote } from './cells';
import { hasStrike } from './standing';
import type { Table } from './table';

export interface Column {
  name: string;
  cells: string[];
  /** The whole table's rows, in the order of `cells`. */
  rows: string[][];
  parts?: Table['parts'];
  shownAt(row: number): string;
  /** Whether all that the cell says is struck out. */
  isStruck(row: number): boolean;
}

const LISTED_COLUMNS = 60;

const wordsOf = (name: string): string[] =>
  comparable(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.map((word) => word.replace(/(?<=...)s$/, '')) ?? [];

function columnAt({ columns, rows, parts, shown = rows }: Table, index: number): Column {
  const cells = rows.map((row) => row[index] ?? '');
  const shownAt = (row: number): string => shown[row]?.[index] ?? '';
  const isStruck = (row: number): boolean => isBlank(cells[row] ?? '') && hasStrike(shownAt(row));
  return { name: columns[index] ?? '', cells, rows, parts, shownAt, isStruck };
}

/** The one column that a name means: exact, then ignoring spelling, then by its words ("total" for "Total (EUR)"). */
export function findColumn(table: Table, name: string): Column {
  const words = wordsOf(name);
  const joined = words.join('');
  const bare = (column: string): string => wordsOf(column.replace(/\(.*\)/, '')).join('');
  const tests: ((column: string) => boolean)[] = [
    (column) => column === name,
    (column) => comparable(column) === comparable(name),
    (column) => joined !== '' && wordsOf(column).join('') === joined,
    (column) => joined !== '' && bare(column) === joined,
    (column) => joined !== '' && words.every((word) => wordsOf(column).includes(word)),
    (column) =>
      bare(column) !== '' && bare(column) === joined.replace(/^order(?!id$|number$)|(amount|id|name|number)$/, ''),
    // What a tile's one amount is called when the page gives it no label.
    (column) => column === 'Amount' && words.includes('total') && !table.columns.includes('Amount 2'),
  ];
  for (const test of tests) {
    const [index, ...others] = table.columns.flatMap((column, place) => (test(column) ? [place] : []));
    if (index === undefined) continue;
    if (others.length === 0) return columnAt(table, index);
    throw new Error(`${quote([name])} fits several columns: ${quote(table.columns.filter(test), LISTED_COLUMNS)}.`);
  }
  throw new Error(`There is no column ${quote([name])}. ${listColumns(table)}`);
}

export function listColumns({ columns }: Table): string {
  return `The columns are ${quote(columns, LISTED_COLUMNS)}.`;
}
