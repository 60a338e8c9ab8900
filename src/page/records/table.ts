import type { PageCall } from '../expose';
import { findColumn } from '../query/columns';
import { namesCurrency } from '../query/numbers';
import type { TableQuery } from '../query/query';
import { type QueryResult, runQuery } from '../query/run';
import { hideCardNumbers } from '../sensitive';
import { type Job, TIME_LIMIT_MS } from '../walkers/walk';
import { type Coverage, walkList } from '../walkers/whole-list';
import { couldNumber, firstIdOf } from './columns';
import { isUnnamed } from './header';
import { fieldNamed, type List, type Row, sampleOf, textOfField } from './list';
import { publicValue } from './order';
import { type PageList, pageLists } from './page-lists';

function namesIn({ column, group_by, where = [] }: TableQuery): string[] {
  return [column, group_by, ...where.map((condition) => condition.column)].filter((name) => name !== undefined);
}

function isColumnOf(columns: string[], name: string): boolean {
  try {
    return Boolean(findColumn({ columns, rows: [] }, name));
  } catch {
    return false;
  }
}

/** Gathers a list's cells, row by row. */
class Cells implements Job {
  readonly columns = new Set<string>();
  readonly parts = new Map<string, string[]>();
  readonly #rows = new Map<string, { page: number; index: number; cells: Map<string, string> }>();
  listNumber = 0;

  readonly mayWantAll: Job['mayWantAll'];

  constructor(readonly query: TableQuery) {
    // These answers quote whole rows.
    if (!/^(list|min|max)$/.test(query.op)) this.mayWantAll = () => false;
  }

  read(row: Row, place: string, list: List, page: number): void {
    const key = `${this.listNumber} ${place}`;
    const entry = this.#rows.get(key) ?? { page, index: row.index, cells: new Map() };
    if (!this.#rows.has(key) || list.lacksColumns)
      for (const label of list.columns) if (!isUnnamed(label)) this.columns.add(label);
    for (const field of row.fields()) {
      this.columns.add(field.label);
      const cell = publicValue(field, list);
      entry.cells.set(field.label, cell);
      if (field.pieces.length > 1)
        this.parts.set(
          cell,
          field.pieces.map((piece) => publicValue({ ...field, pieces: [piece] }, list)),
        );
    }
    this.#rows.set(key, entry);
  }

  isDone(): boolean {
    return false;
  }

  columnsNeeded({ columns, rows }: List): string[] {
    if (this.query.op === 'list') return columns;
    const holdsCurrency = (label: string): boolean =>
      sampleOf(rows).some((row) =>
        namesCurrency(textOfField(fieldNamed(row.fields(), label) ?? { label, pieces: [] })),
      );
    return columns.filter(
      (label) => namesIn(this.query).some((name) => isColumnOf([label], name)) || holdsCurrency(label),
    );
  }

  rows(): string[][] {
    const columns = [...this.columns];
    const inOrder = [...this.#rows.values()].sort(
      (a, b) => a.page - b.page || (this.listNumber ? 0 : a.index - b.index),
    );
    return inOrder.map(({ cells }) => columns.map((label) => cells.get(label) ?? ''));
  }
}

/** How well a list fits a query: by the columns it names, then by being a list of orders, then by length. */
function fitOf({ columns, idColumns, rows }: List, query: TableQuery): number {
  const named = namesIn(query).filter((name) => isColumnOf(columns, name)).length;
  return named * 4 + Math.min(idColumns.length, 1) * 2 + 1 - 1 / (rows.length + 2);
}

function bestLists(query: TableQuery): PageList[] {
  const lists = pageLists({ keepLines: true });
  const [best] = lists.toSorted((a, b) => fitOf(b.list, query) - fitOf(a.list, query));
  // A list may be drawn as several tables, one for each day or status.
  // Cards of one kind of order may differ in their labels.
  const isAlike = (list: List, other: List): boolean =>
    String(list.columns) === String(other.columns) ||
    Boolean(list.template?.labels && other.template?.labels && couldNumber(list, firstIdOf(other) ?? ''));
  return lists.filter(({ list }) => best && isAlike(list, best.list));
}

/** 0 when the frame has no list. */
export function tableFit(query: TableQuery): number {
  const [best] = bestLists(query);
  return best ? fitOf(best.list, query) : 0;
}

export async function queryTable(query: TableQuery, call: PageCall): Promise<QueryResult & Coverage> {
  const lists = bestLists(query);
  if (lists.length === 0) throw new Error('This page shows no table or list.');
  const deadline = performance.now() + TIME_LIMIT_MS;
  const cells = new Cells(query);
  const coverages: Coverage[] = [];
  for (const [number, { list, fence }] of lists.entries()) {
    cells.listNumber = number;
    if (list.rows.length === 0) for (const label of list.columns) cells.columns.add(label);
    coverages.push(await walkList(list, fence, cells, call, deadline));
  }
  const result = runQuery(
    {
      columns: [...cells.columns].map((label) => hideCardNumbers(label)),
      rows: cells.rows(),
      parts: cells.parts,
      lang: document.documentElement.lang,
    },
    query,
  );
  const notes = [
    ...coverages.flatMap(({ notes }) => notes),
    ...(lists.length > 1 ? [`Read ${lists.length} lists of the same kind as one.`] : []),
  ];
  return {
    ...result,
    rows: coverages.reduce((sum, { rows }) => sum + rows, 0),
    complete: coverages.every(({ complete }) => complete),
    notes: [...new Set(notes.map((note) => hideCardNumbers(note))), ...result.notes],
  };
}
