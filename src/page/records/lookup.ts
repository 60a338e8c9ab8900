import type { PageCall } from '../expose';
import { hideCardNumbers } from '../sensitive';
import { virtualColumnScroller } from '../walk/viewport';
import { MOST_ROWS, TIME_LIMIT_MS } from '../walk/walk';
import { type Coverage, filterNotes, survey, walkList } from '../walk/whole-list';
import type { List } from './list';
import { Matches, MOST_ORDERS } from './matches';
import { needleFor } from './needle';
import { type PageOrder, toOrder } from './order';
import { type PageList, pageLists } from './page-lists';

export interface Lookup extends Coverage {
  orders: PageOrder[];
  /** How many matched, which may be more than `orders` holds. */
  count: number;
  /** Walking the list could add nothing. */
  isFinal: boolean;
}

/** Lists with no order numbers are searched as they stand, and walked only if there is nothing else. */
function worthWalking(lists: PageList[]): PageList[] {
  const numbered = lists.filter(({ list }) => list.idColumns.length > 0);
  return numbered.length > 0 ? numbered : lists.slice(0, 1);
}

const NO_NUMBERS = 'No order numbers were recognised on this page; read_page gives its text.';
const NO_LIST = 'The orders on screen were read, but not recognised as a list, which may hold more.';
/** More orders than this, each in a panel of its own, are a list. */
const MOST_SHOWN_ALONE = 7;
const NO_EMAILS = 'The list shows no email addresses. Look the order up by its number or the customer’s name.';

/** No row could match, however many were read. */
function lacksEmails({ needle }: Matches, list: List): boolean {
  if (needle.kind !== 'email' || list.isDetail || list.rows.length < 5 || virtualColumnScroller(list)) return false;
  return !list.rows.some((row) =>
    row.fields().some(({ pieces }) => pieces.some(({ text, href }) => `${text}${href}`.includes('@'))),
  );
}

/** Where no order numbers were recognised, the orders may be in a form that was not understood. */
function doubtsAbout(lists: PageList[], { hasSeenNumbers }: Matches): Coverage[] {
  if (lists.filter(({ list }) => list.isDetail).length > MOST_SHOWN_ALONE)
    return [{ rows: 0, complete: false, notes: [NO_LIST] }];
  const isUnderstood =
    hasSeenNumbers ||
    lists.some(({ list }) => list.idColumns.length > 0) ||
    lists.every(({ list }) => list.rows.length === 0);
  return isUnderstood ? [] : [{ rows: 0, complete: false, notes: [NO_NUMBERS] }];
}

function toLookup(query: string, matches: Matches, lists: PageList[], coverages: Coverage[], isFinal: boolean): Lookup {
  matches.addOtherViews(lists.map(({ list }) => list));
  const best = matches.best();
  return {
    orders: best.slice(0, MOST_ORDERS).map(({ fields, list }) => toOrder(fields, list, query)),
    count: best.length,
    rows: coverages.reduce((sum, { rows }) => sum + rows, 0),
    complete: coverages.every(({ complete }) => complete),
    notes: [...new Set(coverages.flatMap(({ notes }) => notes))].map((note) => hideCardNumbers(note)),
    isFinal,
  };
}

export function readAsItStands(matches: Matches, lists: PageList[]): void {
  for (const [number, { list }] of lists.entries()) {
    matches.listNumber = -1 - number;
    for (const [place, row] of list.rows.slice(0, MOST_ROWS).entries()) matches.read(row, String(place), list);
  }
}

/** Looks at what the page holds now. It moves nothing and fetches nothing. */
export function glance(queries: string[]): Lookup[] {
  const lists = pageLists();
  const surveys = worthWalking(lists).map(({ list, fence }) => ({ ...survey(list, fence), rows: list.rows.length }));
  const lacksColumns = surveys.some(({ hasMoreColumns }) => hasMoreColumns);
  return queries.map((query) => {
    const matches = new Matches(needleFor(query));
    readAsItStands(matches, lists);
    const coverages = surveys.map(({ rows, hasMoreRows, hasMoreColumns, filters }): Coverage => {
      const isPartial = hasMoreRows || rows > MOST_ROWS;
      const notes = matches.isDone()
        ? []
        : [
            ...filterNotes(filters),
            ...(isPartial
              ? [
                  'Only the rows now loaded were read, so there may be more matches; a new lookup searches the whole list.',
                ]
              : []),
          ];
      if (hasMoreColumns) notes.push('Columns out of view were not read; a new lookup reads them.');
      return {
        rows: Math.min(rows, MOST_ROWS),
        complete: !isPartial && !hasMoreColumns && filters.length === 0,
        notes,
      };
    });
    return toLookup(
      query,
      matches,
      lists,
      [...coverages, ...doubtsAbout(lists, matches)],
      lists.length === 0 || (matches.isDone() && !lacksColumns),
    );
  });
}

export async function walkFor(matches: Matches, call: PageCall, lists = pageLists()): Promise<Coverage[]> {
  const deadline = performance.now() + TIME_LIMIT_MS;
  const walked = worthWalking(lists);
  const coverages: Coverage[] = [];
  for (const [number, { list, fence }] of walked.entries()) {
    if (lacksEmails(matches, list)) {
      coverages.push({ rows: list.rows.length, complete: false, notes: [NO_EMAILS] });
      continue;
    }
    // A code that is on screen needs no search, only its other columns.
    const onScreen = new Matches(matches.needle, matches.stays);
    readAsItStands(onScreen, [{ list, fence }]);
    matches.listNumber = number;
    coverages.push(await walkList(list, fence, matches, call, deadline, !onScreen.isDone()));
    if (matches.isDone())
      return [...coverages, ...walked.slice(number + 1).map(() => ({ rows: 0, complete: false, notes: [] }))];
  }
  readAsItStands(
    matches,
    lists.filter((list) => !walked.includes(list)),
  );
  return [...coverages, ...doubtsAbout(lists, matches)];
}

/** Searches whole lists, and puts the page back as it was. */
export async function search(query: string, call: PageCall): Promise<Lookup> {
  const matches = new Matches(needleFor(query));
  const lists = pageLists();
  return toLookup(query, matches, lists, await walkFor(matches, call, lists), true);
}
