import type { PageCall } from '../expose';
import type { List } from '../records/list';
import { textOf } from '../view/pieces';
import { fetchList, followLinks, linkFrom } from './fetched';
import { filtersAmong, searchBoxAmong } from './filters';
import { holdPage, rememberView } from './guard';
import { buttonUnder, isLoadingUnder, loadTheRest } from './load-more';
import { claimedRows, loadMoreAmong, type Pager, pagerAmong, rangeAmong } from './pager';
import { followsScrolling, pagerOf, turnTo, walkPages } from './pages';
import { readInFull } from './scroll';
import { searchAddress, typeSearch } from './search';
import { isDisabled, postsBack, surroundingsOf } from './surroundings';
import { hasVirtualRows, virtualColumnScroller } from './viewport';
import { fingerprintOf, type Job, Walk } from './walk';

/** From this many pages on, a search that found nothing is not checked by paging, which would run out of time. */
const TOO_MANY_TO_CONFIRM = 200;

const NO_PAGER: Pager = { numbers: new Map(), last: 0 };

/** What the page, as it stands, says about the rest of a list. */
export interface Survey {
  hasMoreRows: boolean;
  hasMoreColumns: boolean;
  total?: number;

  /** Infinite when there are more, but the page does not say how many. */
  pages: number;
  filters: string[];
}

export interface Coverage {
  rows: number;
  complete: boolean;
  notes: string[];
}

export function survey(list: List, fence: Element[]): Survey {
  if (list.isDetail) return { hasMoreRows: false, hasMoreColumns: false, pages: 1, filters: [] };
  const boxes = surroundingsOf(list, fence);
  const rows = list.rows.length;
  const { next, previous, last, isDoubtful } = pagerAmong(boxes, rows);
  const total = rangeAmong(boxes, rows)?.total;
  const more = loadMoreAmong(boxes);
  const stated = total ?? Math.max((list.statedRows ?? 0) - 1, fence.length > 0 ? 0 : claimedRows(boxes));
  const hasMoreRows =
    Boolean(next || previous || last > 1 || isDoubtful || (more && !isDisabled(more))) ||
    stated > rows ||
    isLoadingUnder(list, boxes) ||
    (total === undefined && stated !== rows && buttonUnder(list, boxes) !== undefined) ||
    hasVirtualRows(list);
  const pages = stated > rows ? stated / Math.max(rows, 1) : last || Number.POSITIVE_INFINITY;
  return {
    hasMoreRows,
    hasMoreColumns: virtualColumnScroller(list) !== undefined,
    total,
    pages: hasMoreRows ? pages : 1,
    filters: filtersAmong(boxes, list),
  };
}

export function filterNotes(filters: string[]): string[] {
  return filters.length > 0
    ? [
        `The list is filtered by ${filters.map((text) => `“${text}”`).join(', ')}; rows outside the filter were not read.`,
      ]
    : [];
}

/** Every row that the list reaches as it is filtered now. */
async function readEveryPage(walk: Walk): Promise<void> {
  const seenBefore = walk.seen.size;
  const { statedRows = 0, rows } = walk.list;
  const stated = rangeAmong(walk.surroundings(), rows.length)?.total;
  const expected =
    stated ?? Math.max(statedRows - 1, walk.source || walk.fence.length > 0 ? 0 : claimedRows(walk.surroundings()));
  const total = stated === undefined ? undefined : stated + seenBefore;
  await readInFull(walk);
  if (walk.isOver) return;
  const { next, previous, last, isDoubtful } = (await followsScrolling(walk)) ? NO_PAGER : pagerOf(walk);
  const isLinked = linkFrom(walk.list, 1, walk.fence) ?? linkFrom(walk.list, -1, walk.fence);
  if (!isLinked || !(await followLinks(walk, walk.list))) {
    if (next || previous) await walkPages(walk, total);
    else if (last > 1) walk.cutShort('The list has more pages, but no way to turn them was recognised.');
    else if (isDoubtful)
      walk.cutShort('A button beside the list may turn its pages or do something else, so it was not pressed.');
    else await loadTheRest(walk, total);
  }
  if (walk.isOver) return;
  if (walk.seen.size - seenBefore < expected)
    walk.cutShort(`The list has about ${expected.toLocaleString('en')} rows; not all could be reached.`);
  const button = expected < rows.length && !next && !previous ? buttonUnder(walk.list, walk.surroundings()) : undefined;
  if (button)
    walk.cutShort(`“${textOf(button)}” under the list may load more rows, but was not recognised and not pressed.`);
}

/** Asks the server through the search form, without touching the page. */
async function searchInBackground(walk: Walk, input: HTMLInputElement, terms: string[]): Promise<boolean> {
  for (const url of terms.flatMap((term) => searchAddress(input, term) ?? [])) {
    const list = await fetchList(walk, url);
    if (list === 'failed') break;
    if (list === 'absent') continue;
    walk.source = url;
    walk.take(list);
    await followLinks(walk, list);
    if (walk.job.search?.hasMatches()) return true;
  }
  return false;
}

async function searchOnPage(walk: Walk, input: HTMLInputElement, terms: string[]): Promise<boolean> {
  const [typed, shown] = [input.value, fingerprintOf(walk.list)];
  const startPage =
    pagerOf(walk).current ??
    Math.ceil((rangeAmong(walk.surroundings(), walk.list.rows.length)?.first ?? 1) / walk.list.rows.length);
  let hasChanged = false;
  for (const term of terms) {
    if (walk.isOver || walk.job.search?.hasMatches()) break;
    const isAnswered = await typeSearch(walk, input, term);
    if (!isAnswered && !hasChanged) break;
    hasChanged = true;
    walk.source = `search ${term}`;
    if (isAnswered && walk.list.rows.length > 0) await readEveryPage(walk);
  }
  if (walk.isStaying) return true;
  await typeSearch(walk, input, typed, hasChanged);
  if (hasChanged && !(await walk.settle((list) => fingerprintOf(list) === shown, 200)) && startPage > 1) {
    // A new search starts from the first page.
    walk.page = (pagerOf(walk).current ?? 1) - startPage;
    await turnTo(walk, 0);
  }
  return hasChanged && Boolean(walk.job.search?.hasMatches());
}

/** Tries the list's own search where that is quicker than paging, or gets past a search that the user left in it. */
async function trySearch(walk: Walk, { pages }: Survey): Promise<boolean> {
  const input = searchBoxAmong(walk.surroundings());
  const { search } = walk.job;
  if (!input || !search || postsBack(input) || (!input.value && pages < search.fromPages)) return false;
  const { previous, current } = pagerOf(walk);
  const terms = [...search.terms(walk.first), ...(input.value ? [''] : [])];
  const isServed =
    input.form?.hasAttribute('action') ||
    linkFrom(walk.list, 1, walk.fence) ||
    new URLSearchParams(location.search).has(input.name);
  if (await searchInBackground(walk, input, terms)) return true;
  if (
    (isServed && searchAddress(input, '')) ||
    (previous && !current && !rangeAmong(walk.surroundings(), walk.list.rows.length))
  )
    return false;
  return searchOnPage(walk, input, terms);
}

/** Shows the job all of a list that it needs, by whatever means the list offers, and puts the page back. */
export async function walkList(
  list: List,
  fence: Element[],
  job: Job,
  call: PageCall,
  deadline: number,
  maySearch = false,
): Promise<Coverage> {
  const before = survey(list, fence);
  const walk = new Walk(list, fence, job, call, deadline);
  if (list.isDetail) {
    walk.take(list);
    return { rows: 1, complete: true, notes: [] };
  }
  const restoreView = rememberView(walk);
  const release = holdPage();
  try {
    const isTooLong = before.pages > TOO_MANY_TO_CONFIRM && Number.isFinite(before.pages);
    const typed = searchBoxAmong(walk.surroundings())?.value.trim();
    // A search that was cut short is made good by reading the whole list.
    if (maySearch && (await trySearch(walk, before)) && (!walk.isCutShort || walk.isOver || isTooLong)) {
      const filters = before.filters.filter((text) => text !== typed);
      const notes = [
        ...(job.isDone() ? [] : ['Found with the list’s own search.']),
        ...walk.notes,
        ...filterNotes(filters),
      ];
      return { rows: walk.seen.size, complete: !walk.isCutShort && !job.isDone() && filters.length === 0, notes };
    }
    if (walk.source && !job.search?.hasMatches()) walk.notes.add('The list’s own search found no match.');
    if (walk.source && isTooLong)
      return {
        rows: walk.seen.size,
        complete: false,
        notes: [...walk.notes, ...filterNotes(before.filters), 'The list is too long to read page by page.'],
      };
    walk.source = '';
    walk.seen.clear();
    walk.isCutShort = false;
    await readEveryPage(walk);
    const stoppedEarly = job.isDone() && before.hasMoreRows;
    const complete = !walk.isCutShort && !stoppedEarly && before.filters.length === 0;
    return { rows: walk.seen.size, complete, notes: complete ? [] : [...walk.notes, ...filterNotes(before.filters)] };
  } finally {
    release();
    if (!walk.isStaying) await restoreView();
  }
}
