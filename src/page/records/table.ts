import { doubt } from '../check/doubts';
import { strayDoubts } from '../check/rows';
import { type Coverage, type Verdict, verdictOf } from '../check/verdict';
import type { PageCall } from '../expose';
import type { Page } from '../propose/page';
import { type PageList, readPage, withFences } from '../propose/read';
import type { TableQuery } from '../query/query';
import type { QueryResult } from '../query/run';
import { couldNumber, firstIdOf } from '../recipe/ids';
import type { List } from '../recipe/list';
import { TIME_LIMIT_MS } from '../walk/walk';
import { walkList } from '../walk/whole-list';
import { Cells, isColumnOf, namesIn, type Sheet } from './cells';
import { LinkedCells, type LinkedRow } from './linked-cells';

const FIT_PER_NAMED_COLUMN = 8;
const FIT_IF_TAUGHT = 4;
const FIT_IF_NUMBERED = 2;

/** `withLinks` adds where each listed row's order is. */
export type TableRequest = TableQuery & { withLinks?: boolean };

/** How well a list fits a query: by the columns it names, then by being a list of orders, then by length. */
function fitOf({ columns, idColumns, rows, isTaught }: List, query: TableQuery): number {
  const named = namesIn(query).filter((name) => isColumnOf(columns, name)).length;
  return (
    named * FIT_PER_NAMED_COLUMN +
    Number(Boolean(isTaught)) * FIT_IF_TAUGHT +
    Math.min(idColumns.length, 1) * FIT_IF_NUMBERED +
    1 -
    1 / (rows.length + 2)
  );
}

function bestLists(query: TableQuery, page: Page): PageList[] {
  const lists = withFences(page.lists, page);
  const [best] = lists.toSorted((a, b) => fitOf(b.list, query) - fitOf(a.list, query));
  // Tiles of one kind of order may differ in their labels.
  const isAlike = (list: List, other: List): boolean =>
    String(list.columns) === String(other.columns) ||
    (!list.headings && !other.headings && couldNumber(list, firstIdOf(other) ?? ''));
  return lists.filter(({ list }) => best && isAlike(list, best.list));
}

/** `fit` is 0 when the frame has no list. Frames with the same `columns` hold parts of one. */
export async function tableFit(
  query: TableQuery,
  call: PageCall,
): Promise<{ fit: number; columns: string[]; isTaught: boolean }> {
  const page = await readPage(call);
  const [best] = bestLists(query, page);
  return {
    fit: best ? fitOf(best.list, query) : 0,
    columns: best?.list.columns ?? [],
    isTaught: page.records.some(({ isTaught }) => isTaught),
  };
}

async function gather(cells: Cells, call: PageCall): Promise<Coverage[]> {
  const page = await readPage(call);
  const lists = bestLists(cells.query, page);
  if (lists.length === 0) throw new Error('This page shows no table or list.');
  const deadline = performance.now() + TIME_LIMIT_MS;
  const parts: Coverage[] = [];
  for (const [number, { list, fence }] of lists.entries()) {
    cells.listNumber = number;
    if (list.rows.length === 0) for (const label of list.columns) cells.placeOf(label);
    parts.push(await walkList(list, fence, cells, call, deadline));
  }
  const notes = lists.length > 1 ? [`Read ${lists.length} lists of the same kind as one.`] : [];
  return [
    ...parts,
    {
      rows: 0,
      doubts: [
        ...cells.doubts(),
        ...strayDoubts(
          lists.map(({ list }) => list),
          page,
        ),
      ],
      notes,
    },
  ];
}

/** This frame's part of a list, for the frame that answers. */
export async function tablePart(query: TableQuery, call: PageCall): Promise<Verdict & { sheet: Sheet }> {
  const cells = new Cells(query);
  return { ...verdictOf(await gather(cells, call)), sheet: cells.sheet() };
}

export async function queryTable(
  { sheets = [], withLinks, ...query }: TableRequest & { sheets?: Sheet[] },
  call: PageCall,
): Promise<QueryResult & Verdict & { links?: LinkedRow[] }> {
  const cells = withLinks ? new LinkedCells(query) : new Cells(query);
  const parts = await gather(cells, call);
  for (const sheet of sheets) cells.add(sheet);
  const { doubts, notes, ...result } = cells.answer();
  return {
    ...result,
    ...(cells instanceof LinkedCells && { links: cells.linksOf(result.table) }),
    ...verdictOf([...parts, { rows: 0, doubts: doubts.map((text) => doubt('cells', text)), notes }]),
  };
}
