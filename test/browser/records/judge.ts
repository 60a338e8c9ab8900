import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fixture } from '../../harness';

// Direction marks are not displayed, and results leave them out.
const plain = (text: string) =>
  text
    .replace(/[\u200e\u200f]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

export function corpus() {
  const read = (file: string) => JSON.parse(readFileSync(path.join(fixture('corpus'), file), 'utf8'));
  const [cases, tables] = [read('cases.json'), read('tables.json')];
  const pages = [...new Set<string>(cases.map(({ page }) => page))];
  return pages.map((page) => ({
    page,
    cases: cases.filter((each) => each.page === page),
    tables: tables.filter((each) => each.page === page),
  }));
}

/** What is wrong with a lookup's result, by the rules in the corpus's README. */
export function faultsOf({ status, values = [], pairs = {}, absent = [] }, result): string[] {
  if (result.status !== status) return [`is ${result.status}, not ${status}`];
  const text = plain(result.orders.flatMap(Object.values).join(' | '));
  return [
    ...values.filter((value) => !text.includes(plain(value))).map((value) => `lacks ${value}`),
    ...absent.filter((value) => text.includes(plain(value))).map((value) => `has ${value}`),
    ...Object.entries<string>(pairs)
      .filter(([label, value]) => result.orders[0][label] !== plain(value))
      .map(([label, value]) => `lacks ${label}: ${value}`),
    ...(status === 'multiple' && result.orders.length !== values.length ? [`has ${result.orders.length} orders`] : []),
  ];
}

export function queryOf({ op, column, where }) {
  return { op, column, where: Object.entries(where).map(([column, value]) => ({ column, op: '=', value })) };
}
