import type { PageCall } from '../expose';

import type { TableQuery } from '../query/query';
import type { QueryResult } from '../query/run';
import { hideCardNumbers } from '../sensitive';
import { TIME_LIMIT_MS } from '../walk/walk';
import { type Coverage, walkList } from '../walk/whole-list';
import { Cells, isColumnOf, namesIn } from './cells';
import { couldNumber, firstIdOf } from './columns';
import type { List } from './list';
import { type PageList, pageLists } from './page-lists';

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
    if (list.rows.length === 0) for (const label of list.columns) cells.placeOf(label);
    coverages.push(await walkList(list, fence, cells, call, deadline));
  }
  const result = cells.answer();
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
