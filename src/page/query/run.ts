import { type Labelled, ToolError } from '../../agent/tool';
import { messageOf } from '../../shared/text';
import { currencyIn } from './amount';
import { groupRows, sortRows } from './arrange';
import { localeOf } from './cells';
import { findColumn, listColumns } from './columns';
import { filterRows } from './filter';
import { count, type Figure, type Measure, measureOf } from './measure';
import { IN_THE_ROW, type TableQuery } from './query';
import { type Quoted, type TableReading, underEveryReading } from './reading';
import { whatStands } from './standing';
import type { Table } from './table';
import { withoutTotals } from './totals';

export type QueryValue = number | string | null | QueryValue[] | { [key: string]: QueryValue };

export interface QueryResult {
  /** For the model. Several currencies, groups or readings come with one entry for each. */
  value: QueryValue;
  /** The one currency that every figure in `value` is in. */
  currency?: string;
  /** The same, for figures that are not money. */
  unit?: string;
  notes: string[];
  /** What makes a figure unsure or partial. */
  doubts: string[];
  /** For masking: the cells that stand in the notes, the doubts or the keys of `value`, each with its column. */
  labelled: Labelled[];
  /** For the user. */
  table: Table;
}

type Answer = Omit<QueryResult, 'notes' | 'doubts' | 'labelled'>;

const DEFAULT_LIMIT = 20;
const VALUE_CHARACTERS = 12_000;
const ROW_CHARACTERS = 600;
const TABLE_ROWS = 5_000;

const shownRow = ({ rows, shown = rows }: Table, row: number): string[] => shown[row] ?? [];

const noColumn = (purpose: string, advice: string, table: Table): ToolError =>
  new ToolError(`The question named no column to ${purpose}.`).advise(`${advice} ${listColumns(table)}`);

function filledCells(table: Table, row: number): Labelled[] {
  const cells = shownRow(table, row);
  return table.columns.map((label, index) => ({ label, value: cells[index] ?? '' })).filter(({ value }) => value);
}

function recordOf(table: Table, row: number): QueryValue {
  return Object.fromEntries(filledCells(table, row).map(({ label, value }) => [label, value]));
}

function describeRow(table: Table, row: number, { quoted }: TableReading): string {
  quoted.rows.add(shownRow(table, row));
  let text = '';
  for (const { label, value: whole } of filledCells(table, row)) {
    const lead = `${text && `${text} · `}${label}: `;
    if (lead.length >= ROW_CHARACTERS) break;
    const value = whole.slice(0, ROW_CHARACTERS - lead.length);
    quoted.cells.push({ label, value });
    text = lead + value;
  }
  return text;
}

/** An object puts keys that are whole numbers first and in rising order. Where that would matter, pairs are kept. */
function inOrder(pairs: [label: string, QueryValue][]): QueryValue {
  const object = Object.fromEntries(pairs);
  return Object.keys(object).every((label, place) => label === pairs[place]?.[0]) ? object : pairs;
}

/** As many items as the model asked for and a result can hold, and as many as the card's table can. */
function shorten<Item>(
  items: Item[],
  noun: string,
  { limit }: TableQuery,
  sizeOf: (item: Item) => number,
  { notes }: TableReading,
): { forModel: Item[]; forTable: Item[] } {
  const asked = limit && limit >= 1 ? limit : undefined;
  let room = VALUE_CHARACTERS;
  const forModel = items.slice(0, asked ?? (noun === 'rows' ? DEFAULT_LIMIT : TABLE_ROWS)).filter((item) => {
    room -= sizeOf(item);
    return room >= 0;
  });
  const forTable = items.slice(0, Math.min(asked ?? TABLE_ROWS, TABLE_ROWS));
  if (forModel.length < items.length) {
    const inTable = forTable.length > forModel.length ? `; the table has ${forTable.length}` : '';
    notes.add(`The answer has the first ${forModel.length} of ${items.length} ${noun}${inTable}.`);
  }
  return { forModel, forTable };
}

function list(table: Table, chosen: number[], query: TableQuery, reading: TableReading): Answer {
  if (query.sort && !query.column) throw noColumn('sort by', `"sort" needs column.`, table);
  const rows =
    query.sort && query.column ? sortRows(findColumn(table, query.column), chosen, query.sort, reading) : chosen;
  const sizeOf = (row: number): number => JSON.stringify(recordOf(table, row)).length;
  const { forModel, forTable } = shorten(rows, 'rows', query, sizeOf, reading);
  const shown = forTable.map((row) => shownRow(table, row));
  for (const row of shown) reading.quoted.rows.add(row);
  return { value: forModel.map((row) => recordOf(table, row)), table: { columns: table.columns, rows: shown } };
}

function measureFor(table: Table, rows: number[], query: TableQuery, reading: TableReading): [title: string, Measure] {
  // With a column to group by and another to measure, "group" adds that one up.
  const op =
    query.op === 'group' && query.group_by && query.column && query.column !== query.group_by ? 'sum' : query.op;
  if (op === 'count' || op === 'group' || op === 'list') return ['Count', count];
  if (!query.column) throw noColumn('work with', `"${op}" needs column.`, table);
  const column = findColumn(table, query.column);
  return [`${op[0]?.toUpperCase()}${op.slice(1)} of ${column.name}`, measureOf(op, column, rows, reading)];
}

function aggregate(table: Table, rows: number[], query: TableQuery, reading: TableReading): Answer {
  const [title, measure] = measureFor(table, rows, query, reading);
  const groupName = query.group_by || (query.op === 'group' || query.period ? query.column : undefined);
  if (query.op === 'group' && !groupName) throw noColumn('group by', `"group" needs group_by.`, table);
  const groupColumn = groupName ? findColumn(table, groupName) : undefined;
  const groups = (groupColumn ? groupRows(groupColumn, rows, query.period, reading) : [['', rows] as const]).map(
    ([label, members]) => ({ label, figures: measure(members) }),
  );

  const units = [...new Set(groups.flatMap(({ figures }) => figures.map(({ unit }) => unit)))];
  const isMixed = units.length > 1;
  if (isMixed) reading.notes.add('Each currency or unit is worked out apart; nothing was converted.');
  const [only] = isMixed ? [] : units;
  const measuredIn = only ? { [currencyIn(only) ? 'currency' : 'unit']: only } : {};
  const hasUnits = units.some(Boolean);
  const toValue = (figures: Figure[]): QueryValue =>
    isMixed
      ? Object.fromEntries(figures.map(({ unit, value }) => [unit || '(no unit)', value]))
      : (figures[0]?.value ?? (query.op === 'sum' && rows.length === 0 ? 0 : null));
  const toCells = ({ shown, unit }: Figure): string[] => (hasUnits ? [shown, unit] : [shown]);
  const columns = hasUnits ? [title, 'Unit'] : [title];

  if (!groupColumn) {
    const figures = groups[0]?.figures ?? [];
    if (rows.length === 0 && measure !== count) reading.notes.add('No row matches.');
    for (const { row } of figures.slice(0, DEFAULT_LIMIT)) {
      if (row !== undefined) reading.notes.add(`${IN_THE_ROW} ${describeRow(table, row, reading)}`);
    }
    return { value: toValue(figures), ...measuredIn, table: { columns, rows: figures.map(toCells) } };
  }

  if (query.sort || !query.period) {
    const sizeOf = ({ figures }: { figures: Figure[] }): number => Number(figures[0]?.value) || 0;
    groups.sort((a, b) => (query.sort === 'asc' ? sizeOf(a) - sizeOf(b) : sizeOf(b) - sizeOf(a)));
  }
  const { forModel, forTable } = shorten(
    groups,
    'groups',
    query,
    ({ label, figures }) => JSON.stringify([label, toValue(figures)]).length,
    reading,
  );
  reading.quoted.cells.push(...forModel.map(({ label }) => ({ label: groupColumn.name, value: label })));
  return {
    value: inOrder(forModel.map(({ label, figures }) => [label, toValue(figures)])),
    ...measuredIn,
    table: {
      columns: [groupColumn.name, ...columns],
      rows: forTable.flatMap(({ label, figures }) => figures.map((figure) => [label, ...toCells(figure)])),
    },
  };
}

function answerUnderEveryReading(
  shown: Table,
  lang: string | undefined,
  query: TableQuery,
  quoted: Quoted,
): QueryResult {
  const { table, totals } = withoutTotals(whatStands(shown));
  const resultUnder = (reading: TableReading): QueryResult => {
    if (totals > 0) reading.notes.add(`Skipped ${totals} total ${totals === 1 ? 'row' : 'rows'}.`);
    const chosen = filterRows(table, query.where ?? [], reading);
    const answer = (query.op === 'list' ? list : aggregate)(table, chosen, query, reading);
    return { ...answer, notes: [...reading.notes], doubts: [...reading.doubts], labelled: quoted.cells };
  };
  const readings = underEveryReading(localeOf(lang), resultUnder, quoted);

  const first = readings[0]?.answer as QueryResult;
  if (new Set(readings.map(({ answer }) => JSON.stringify(answer.value))).size === 1) return first;
  return {
    ...first,
    value: Object.fromEntries(readings.map(({ assuming, answer }) => [assuming, answer.value])),
    notes: [...new Set(readings.flatMap(({ answer }) => answer.notes))],
    doubts: [
      'Ambiguous: the page can be read in more than one way, so there is an answer for each.',
      ...new Set(readings.flatMap(({ answer }) => answer.doubts)),
    ],
    table: {
      columns: ['Reading', ...first.table.columns],
      rows: readings.flatMap(({ assuming, answer }) => answer.table.rows.map((row) => [assuming, ...row])),
    },
  };
}

/**
 * Answers a query over displayed cells, and adds the rows that the answer shows whole to `quotedRows`.
 * Throws if the query does not fit the table.
 */
export function runQuery(
  { lang, ...table }: Table & { lang?: string },
  query: TableQuery,
  quotedRows = new Set<string[]>(),
): QueryResult {
  const quoted: Quoted = { rows: quotedRows, cells: [] };
  try {
    return answerUnderEveryReading(table, lang, query, quoted);
  } catch (error) {
    throw new ToolError(messageOf(error), [], undefined, quoted.cells).advise(
      error instanceof ToolError ? error.advice : undefined,
    );
  }
}
