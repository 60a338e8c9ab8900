import { type Doubt, doubt } from '../check/doubts';
import type { Coverage } from '../check/verdict';
import type { PageCall } from '../expose';
import type { List } from '../recipe/list';
import { followLinks, linkFrom } from './fetched';
import { searchBoxAmong } from './filters';
import { loadTheRest } from './load-more';
import { enlargePage } from './page-size';
import type { Pager } from './pager';
import { followsScrolling, pagerNow, walkPages } from './pages';
import { rememberView } from './put-back';
import { readInFull } from './scroll';
import { trySearch } from './searching';
import { readByShortcut, readInLargerPages } from './shortcuts';
import { filterDoubts, type Survey, survey } from './survey';
import { type Job, Walk } from './walk';

const FEWEST_PAGES_TO_CUT_SHORT = 4;
/** From this many pages on, a search that found nothing and is unproved is not checked by paging, which would run out of time. */
const TOO_MANY_TO_CONFIRM = 200;

const NO_PAGER: Pager = { numbers: new Map(), last: 0 };

/** Every row that the list reaches as it is filtered now. */
async function readEveryPage(walk: Walk, turnsBack = true): Promise<void> {
  const seenBefore = walk.seen.size;
  const { total: stated, expected: claimed } = survey(walk.list, walk.fence);
  const expected = walk.source ? (stated ?? 0) : claimed;
  const total = stated === undefined ? undefined : stated + seenBefore;
  await readInFull(walk);
  if (walk.isOver) return;
  const { next, previous, last } = (await followsScrolling(walk)) ? NO_PAGER : pagerNow(walk);
  const isLinked = linkFrom(walk.list, 1, walk.fence) ?? linkFrom(walk.list, -1, walk.fence);
  if (!isLinked || !(await followLinks(walk, walk.list))) {
    if (next || previous) await walkPages(walk, total, turnsBack, (next) => readInLargerPages(walk, next));
    else if (last > 1) walk.cutShort('unturnable');
    else await loadTheRest(walk, total);
  }
  if (!walk.isOver && walk.seen.size - seenBefore < expected) walk.cutShort('fewerThanStated', expected);
}

/** The same, with fewer pages where the job wants every row and the list is on its first. */
async function readWholeList(walk: Walk, { pages, total }: Survey): Promise<void> {
  const pager = walk.job.asked && pages >= FEWEST_PAGES_TO_CUT_SHORT ? pagerNow(walk) : NO_PAGER;
  const mayCutShort = pager.next && !pager.previous;
  const isLinked = mayCutShort && linkFrom(walk.list, 1, walk.fence);
  if (isLinked && (await readByShortcut(walk, total))) return;
  const putBack = mayCutShort && !isLinked ? await enlargePage(walk) : undefined;
  await readEveryPage(walk, !putBack);
  await putBack?.();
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
    walk.end();
    return { rows: 1, doubts: [] };
  }
  const restoreView = rememberView(walk);
  try {
    const isTooLong = before.pages > TOO_MANY_TO_CONFIRM && Number.isFinite(before.pages);
    const typed = searchBoxAmong(walk.surroundings())?.value.trim();
    const coverage = (doubts: Doubt[]): Coverage => ({
      rows: walk.seen.size,
      doubts: [...walk.doubts.values(), ...doubts],
      notes: [...walk.notes],
      endedEarly: job.isDone() && (before.hasMoreRows || walk.source !== ''),
    });
    const outcome = maySearch ? await trySearch(walk, before.pages, () => readEveryPage(walk)) : 'unsure';
    // A search that was cut short is made good by reading the whole list.
    if (outcome === 'absent' || (outcome === 'found' && (walk.doubts.size === 0 || walk.isOver || isTooLong))) {
      if (outcome === 'absent') {
        walk.take(list);
        walk.notes.add('The list’s own search has no match, though it finds a row that is known to be there.');
      } else if (!job.isDone()) walk.notes.add('Found with the list’s own search.');
      return coverage(filterDoubts(before.filters.filter((text) => text !== typed)));
    }
    if (walk.source && isTooLong) return coverage([...before.doubts, doubt('tooLong')]);
    walk.source = '';
    walk.seen.clear();
    walk.doubts.clear();
    await readWholeList(walk, before);
    return coverage(before.doubts);
  } finally {
    walk.end();
    if (!walk.isStaying && !walk.guard.isTakenBack) await restoreView();
  }
}
