import { type Doubt, doubt } from '../check/doubts';
import { leadingId } from '../lexicon/kinds';
import { findColumn } from '../query/columns';
import { namesCurrency } from '../query/numbers';
import type { TableQuery } from '../query/query';
import { type QueryResult, runQuery } from '../query/run';
import { isTotalLabel } from '../query/totals';
import { isUnnamed } from '../recipe/header';
import { namesOrderNumber } from '../recipe/ids';
import { fieldNamed, type List, type Row, sampleOf, textOfField } from '../recipe/list';
import { hideSecrets } from '../sensitive';
import type { Job } from '../walk/walk';
import { publicValue } from './order';

/** Going back for more rows than this takes longer than reading every row whole. */
const MOST_ROWS_TO_GO_BACK_FOR = 30;

export function namesIn({ column, group_by, where = [] }: TableQuery): string[] {
  return [column, group_by, ...where.map((condition) => condition.column)].filter((name) => name !== undefined);
}

export function isColumnOf(columns: string[], name: string): boolean {
  try {
    return Boolean(findColumn({ columns, rows: [] }, name));
  } catch {
    return false;
  }
}

function listsManyRows({ op, limit = 0 }: TableQuery): boolean {
  return op === 'list' && (limit < 1 || limit > MOST_ROWS_TO_GO_BACK_FOR);
}

/** The cells of one frame's part of a list. */
export interface Sheet {
  columns: string[];
  rows: string[][];
  parts: [cell: string, parts: string[]][];
}

/** Gathers a list's cells, row by row, for a query. */
export class Cells implements Job {
  readonly #places = new Map<string, number>();
  readonly #parts = new Map<string, string[]>();
  readonly #rows = new Map<string, { key: string; page: number; index: number; cells: string[] }>();
  /** What the answer would quote of the rows before this page's. */
  #quoted = new Set<string[]>();
  #page = 0;
  /** A grid may have been read without its column of numbers. */
  #hasSeenAllIds = true;
  #idColumn: string | undefined;
  listNumber = 0;

  readonly mayWantAll: Job['mayWantAll'];

  constructor(readonly query: TableQuery) {
    if (!listsManyRows(query)) this.mayWantAll = () => false;
  }

  /** A new column goes last. */
  placeOf(label: string): number {
    if (!this.#places.has(label)) this.#places.set(label, this.#places.size);
    return this.#places.get(label) as number;
  }

  read(row: Row, key: string, list: List, page: number): void {
    this.#page = page;
    this.#idColumn ??= list.idColumns[0];
    this.#hasSeenAllIds &&= list.columns.includes(this.#idColumn ?? '');
    const earlier = this.#rows.get(`${this.listNumber} ${key}`);
    if (!earlier || list.lacksColumns) for (const label of list.columns) if (!isUnnamed(label)) this.placeOf(label);
    const cells = earlier?.cells ?? Array<string>(this.#places.size).fill('');
    for (const field of row.fields()) {
      const cell = publicValue(field, list);
      cells[this.placeOf(field.label)] = cell;
      if (field.pieces.length > 1)
        this.#parts.set(
          cell,
          field.pieces.map((piece) => publicValue({ ...field, pieces: [piece] }, list)),
        );
    }
    if (!earlier) this.#rows.set(`${this.listNumber} ${key}`, { key, page, index: row.index, cells });
  }

  isDone(): boolean {
    return false;
  }

  columnsNeeded({ columns, rows }: List): string[] {
    if (listsManyRows(this.query)) return columns;
    const holdsCurrency = (label: string): boolean =>
      sampleOf(rows).some((row) => namesCurrency(textOfField(fieldNamed(row.fields(), label))));
    return columns.filter(
      (label) => namesIn(this.query).some((name) => isColumnOf([label], name)) || holdsCurrency(label),
    );
  }

  asked({ columns }: List): { label: string; value?: string }[] {
    return namesIn(this.query).flatMap((name) => {
      const { value } = this.query.where?.find(({ column, op }) => column === name && op === '=') ?? {};
      if (!isColumnOf(columns, name)) return [];
      return { label: findColumn({ columns, rows: [] }, name).name, ...(typeof value === 'string' && { value }) };
    });
  }

  keysToQuote(): string[] {
    if (listsManyRows(this.query) || !/^(list|min|max)$/.test(this.query.op)) return [];
    const contenders = [...this.#rows.values()].filter(
      ({ page, cells }) => page === this.#page || this.#quoted.has(cells),
    );
    this.#quoted = new Set();
    try {
      this.answer(contenders, this.#quoted);
    } catch {
      // Later rows may mend it; if not, the final answer says what is wrong.
    }
    return contenders.filter(({ cells }) => this.#quoted.has(cells)).map(({ key }) => key);
  }

  /** An order has one row, and a number. */
  doubts(): Doubt[] {
    const place = this.#places.get(this.#idColumn ?? '');
    if (place === undefined || !this.#hasSeenAllIds || !namesOrderNumber(this.#idColumn ?? '')) return [];
    const rows = [...this.#rows.values()].map(({ cells }) => cells);
    const isAlone = new Set(rows.map((cells) => cells[place])).size === rows.length;
    const repeated = isAlone
      ? 0
      : rows.filter((cells) => leadingId(cells[place] ?? '')).length -
        new Set(rows.flatMap((cells) => (leadingId(cells[place] ?? '') ? String(cells) : []))).size;
    // A last row with no number is a total, which the query itself tells.
    const unnumbered = rows
      .slice(0, -1)
      .filter((cells) => !cells[place] && cells.some(Boolean) && !cells.some(isTotalLabel)).length;
    return [
      ...(repeated > 0 ? [doubt('repeatedRows', repeated)] : []),
      ...(unnumbered > 0 ? [doubt('unnumberedRows', unnumbered)] : []),
    ];
  }

  sheet(): Sheet {
    return {
      columns: [...this.#places.keys()],
      rows: [...this.#rows.values()].map(({ cells }) => Array.from(cells, (cell) => cell ?? '')),
      parts: [...this.#parts],
    };
  }

  add({ columns, rows, parts }: Sheet): void {
    const places = columns.map((label) => this.placeOf(label));
    this.listNumber++;
    for (const [index, own] of rows.entries()) {
      const cells: string[] = [];
      for (const [at, place] of places.entries()) cells[place] = own[at] ?? '';
      this.#rows.set(`${this.listNumber} ${index}`, { key: '', page: Number.MAX_SAFE_INTEGER, index, cells });
    }
    for (const [cell, own] of parts) this.#parts.set(cell, own);
  }

  answer(entries = [...this.#rows.values()], quoted?: Set<string[]>): QueryResult {
    const rows = entries
      .sort((a, b) => a.page - b.page || (this.listNumber ? 0 : a.index - b.index))
      .map(({ cells }) => cells);
    for (const cells of rows) for (let place = 0; place < this.#places.size; place++) cells[place] ??= '';
    const columns = [...this.#places.keys()].map((label) => hideSecrets(label));
    return runQuery({ columns, rows, parts: this.#parts, lang: document.documentElement.lang }, this.query, quoted);
  }
}
