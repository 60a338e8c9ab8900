// The arithmetic behind query_table, without the page. Run alone: npx tsx test/bench/table-engine.ts
import assert from 'node:assert/strict';
import { runQuery } from '../../src/page/query/run';
import { print, whole } from './report';

const SIZES = [1000, 10_000, 100_000];
const { format } = new Intl.NumberFormat('de', { style: 'currency', currency: 'EUR' });
const date = new Intl.DateTimeFormat('de', { dateStyle: 'medium', timeStyle: 'short' });
const centsAt = (row: number) => (row * 7919) % 500_000;
const tableOf = (length: number) => ({
  lang: 'de',
  columns: ['Nr.', 'Datum', 'Status', 'Summe'],
  rows: Array.from({ length }, (_, row) => [
    `B-${row}`,
    date.format(Date.UTC(2024, 0, 1) + row * 777_000),
    ['Offen', 'Bezahlt', 'Storniert'][row % 3],
    format(centsAt(row) / 100),
  ]),
});
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b);
/** Each query, and whether its value is right for the rows' cents. */
const QUERIES = {
  'Count with a filter': [
    { op: 'count', where: [{ column: 'Status', op: '=', value: 'offen' }] },
    (value, cents) => value === Math.ceil(cents.length / 3),
  ],
  Sum: [{ op: 'sum', column: 'Summe' }, (value, cents) => value === sum(cents) / 100],
  'Sum by month': [
    { op: 'sum', column: 'Summe', group_by: 'Datum', period: 'month', limit: 100 },
    (value, cents) => Math.round(sum(Object.values(value)) * 100) === sum(cents),
  ],
  'Sorted list': [
    { op: 'list', column: 'Summe', sort: 'desc' },
    ([top], cents) => top.Summe === format(Math.max(...cents) / 100),
  ],
};

const tables = SIZES.map(tableOf);
const rows = Object.entries(QUERIES).map(([name, [query, isRight]]) => {
  const times = tables.map((table) => {
    const started = performance.now();
    const { value } = runQuery(table, query);
    const ms = performance.now() - started;
    assert(isRight(value, [...table.rows.keys()].map(centsAt)), name);
    return `${whole(ms)} ms`;
  });
  return [name, ...times];
});
print(['Query', ...SIZES.map((size) => `${whole(size)} rows`)], rows);
