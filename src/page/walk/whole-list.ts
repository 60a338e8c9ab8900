import { type Doubt, doubt } from '../check/doubts';
import type { Coverage } from '../check/verdict';
import type { PageCall } from '../expose';
import type { List } from '../recipe/list';
import { fetchList, followLinks, linkFrom } from './fetched';
import { searchBoxAmong } from './filters';
import { holdPage, rememberView } from './guard';
import { loadTheRest } from './load-more';
import { type Pager, rangeAmong } from './pager';
import { followsScrolling, pagerNow, turnTo, walkPages } from './pages';
import { readInFull } from './scroll';
import { searchAddress, typeSearch } from './search';
import { postsBack } from './surroundings';
import { filterDoubts, type Survey, survey } from './survey';
import { fingerprintOf, type Job, Walk } from './walk';

/** From this many pages on, a search that found nothing is not checked by paging, which would run out of time. */
const TOO_MANY_TO_CONFIRM = 200;

const NO_PAGER: Pager = { numbers: new Map(), last: 0 };

/** Every row that the list reaches as it is filtered now. */
async function readEveryPage(walk: Walk): Promise<void> {
  const seenBefore = walk.seen.size;
  const { total: stated, expected: claimed } = survey(walk.list, walk.fence);
  const expected = walk.source ? (stated ?? 0) : claimed;
  const total = stated === undefined ? undefined : stated + seenBefore;
  await readInFull(walk);
  if (walk.isOver) return;
  const { next, previous, last } = (await followsScrolling(walk)) ? NO_PAGER : pagerNow(walk);
  const isLinked = linkFrom(walk.list, 1, walk.fence) ?? linkFrom(walk.list, -1, walk.fence);
  if (!isLinked || !(await followLinks(walk, walk.list))) {
    if (next || previous) await walkPages(walk, total);
    else if (last > 1) walk.cutShort('unturnable');
    else await loadTheRest(walk, total);
  }
  if (!walk.isOver && walk.seen.size - seenBefore < expected) walk.cutShort('fewerThanStated', expected);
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
    pagerNow(walk).current ??
    Math.ceil((rangeAmong(walk.surroundings(), walk.list)?.first ?? 1) / walk.list.rows.length);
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
    walk.page = (pagerNow(walk).current ?? 1) - startPage;
    await turnTo(walk, 0);
  }
  return hasChanged && Boolean(walk.job.search?.hasMatches());
}

/** Tries the list's own search where that is quicker than paging, or gets past a search that the user left in it. */
async function trySearch(walk: Walk, { pages }: Survey): Promise<boolean> {
  const input = searchBoxAmong(walk.surroundings());
  const { search } = walk.job;
  if (!input || !search || postsBack(input) || (!input.value && pages < search.fromPages)) return false;
  const { previous, current } = pagerNow(walk);
  const terms = [...search.terms(walk.first), ...(input.value ? [''] : [])];
  const isServed =
    input.form?.hasAttribute('action') ||
    linkFrom(walk.list, 1, walk.fence) ||
    new URLSearchParams(location.search).has(input.name);
  if (await searchInBackground(walk, input, terms)) return true;
  if ((isServed && searchAddress(input, '')) || (previous && !current && !rangeAmong(walk.surroundings(), walk.list)))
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
  if (list.order) {
    walk.take(list);
    return { rows: 1, doubts: [] };
  }
  const restoreView = rememberView(walk);
  const release = holdPage();
  try {
    const isTooLong = before.pages > TOO_MANY_TO_CONFIRM && Number.isFinite(before.pages);
    const typed = searchBoxAmong(walk.surroundings())?.value.trim();
    const coverage = (doubts: Doubt[]): Coverage => ({
      rows: walk.seen.size,
      doubts: [...walk.doubts.values(), ...doubts],
      notes: [...walk.notes],
      endedEarly: job.isDone() && (before.hasMoreRows || walk.source !== ''),
    });
    // A search that was cut short is made good by reading the whole list.
    if (maySearch && (await trySearch(walk, before)) && (walk.doubts.size === 0 || walk.isOver || isTooLong)) {
      if (!job.isDone()) walk.notes.add('Found with the list’s own search.');
      return coverage(filterDoubts(before.filters.filter((text) => text !== typed)));
    }
    if (walk.source && isTooLong) return coverage([...before.doubts, doubt('tooLong')]);
    walk.source = '';
    walk.seen.clear();
    walk.doubts.clear();
    await readEveryPage(walk);
    return coverage(before.doubts);
  } finally {
    release();
    if (!walk.isStaying) await restoreView();
  }
}
