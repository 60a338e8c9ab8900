// The arithmetic behind query_table, without the page. Run alone: npx tsx test/bench/table-engine.ts
import { runQuery } from '../../src/page/query/run';
import { print, whole } from './report';

const SIZES = [1000, 10_000, 100_000];
const { format } = new Intl.NumberFormat('de', { style: 'currency', currency: 'EUR' });
const date = new Intl.DateTimeFormat('de', { dateStyle: 'medium', timeStyle: 'short' });
const tableOf = (length: number) => ({
  lang: 'de',
  columns: ['Nr.', 'Datum', 'Status', 'Summe'],
  rows: Array.from({ length }, (_, row) => [
    `B-${row}`,
    date.format(Date.UTC(2024, 0, 1) + row * 777_000),
    ['Offen', 'Bezahlt', 'Storniert'][row % 3],
    format(((row * 7919) % 500_000) / 100),
  ]),
});
const QUERIES = {
  'Count with a filter': { op: 'count', where: [{ column: 'Status', op: '=', value: 'offen' }] },
  Sum: { op: 'sum', column: 'Summe' },
  'Sum by month': { op: 'sum', column: 'Summe', group_by: 'Datum', period: 'month' },
  'Sorted list': { op: 'list', column: 'Summe', sort: 'desc' },
};

const tables = SIZES.map(tableOf);
const rows = Object.entries(QUERIES).map(([name, query]) => {
  const times = tables.map((table) => {
    const started = performance.now();
    runQuery(table, query);
    return `${whole(performance.now() - started)} ms`;
  });
  return [name, ...times];
});
print(['Query', ...SIZES.map((size) => `${whole(size)} rows`)], rows);
