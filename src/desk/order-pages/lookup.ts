import { messageOf } from '../../agent/text';
import { type ToolContext, ToolError } from '../../agent/tool';
import { pause } from '../../page/pause';
import { needleFor } from '../../page/records/needle';
import { glanceAtTab, lookUpInTab, type TabLookup } from '../../tabs/orders';
import { SignedOutError } from '../../tabs/spare-tab';
import { startGlances, withGlances } from './glances';
import { mergeLookups } from './merge';
import { about, nameOf, ownPart, type Place, placesFor, unread } from './places';
import { credited, lookUpInOtherTab, sourceOf, visit } from './visit';

/** The current tab's time to answer before any order page is searched. */
const HEAD_START_MS = 1500;
/** How long open order pages get to answer a glance: when the current tab has a match, and when it has none. */
const GLANCE_MS = { afterHit: 150, afterMiss: 2000 };
const PAGE_LIMIT_MS = 60_000;
/** Once one page has an order number, the others get this long to show that they have it too. */
const AFTER_FIRST_HIT_MS = 10_000;
/** A stopped walk's time to say what it saw. */
const WIND_DOWN_MS = 3000;
const SEARCHING = 'Searching your order pages';

/** Looks for each query in what the current tab and the open order pages hold now. It moves and fetches nothing. */
export async function glanceEverywhere(context: ToolContext, queries: string[]): Promise<TabLookup[]> {
  const glance = context.tab?.origin ? glanceAtTab(context, queries).catch(() => []) : [];
  const places = await placesFor(context.tab);
  if (places.length === 0) return glance;
  const collect = startGlances(places, context, queries);
  const own = await glance;
  const glances = await collect(own.some(({ count }) => count > 0) ? GLANCE_MS.afterHit : GLANCE_MS.afterMiss);
  return queries.map((_, index) =>
    withGlances(
      own[index],
      context.tab,
      places,
      glances.map((lookups) => lookups?.[index]),
    ),
  );
}

/** Ends soon after `signal`, even if a tab never answers. */
function bounded<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const stopped = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => setTimeout(reject, WIND_DOWN_MS, signal.reason));
  });
  return Promise.race([work, stopped]);
}

async function searchPlace(
  { page, isAllowed }: Place,
  query: string,
  signal: AbortSignal,
  inOpenTab: Promise<TabLookup | undefined> | undefined,
): Promise<TabLookup> {
  const failed = (why: string, grants: string[] = []): TabLookup =>
    unread({
      doubts: [`The order page ${nameOf(page)} was not searched. ${why}`],
      grants,
      failed: [sourceOf(page.name, page.url)],
    });
  if (!isAllowed) return failed('Tabclerk no longer has access to its site.', [new URL(page.url).origin]);
  const seen = await inOpenTab;
  try {
    return about(page, await bounded(visit(page, query, signal, seen), signal));
  } catch (error) {
    if (error instanceof SignedOutError) return failed('Its login has expired. Sign in there, then ask again.');
    if (!signal.aborted) return failed(messageOf(error));
    return seen ? about(page, seen) : failed('It did not answer in time.');
  }
}

/**
 * Searches the current tab and the user's order pages. An order number that the current tab has is answered at once,
 * unless `allPages`. Throws if nothing matched and a page could not be searched: that is not "not found".
 */
export async function lookUpEverywhere(context: ToolContext, query: string, allPages: boolean): Promise<TabLookup> {
  const { tab } = context;
  const enough = new AbortController();
  const ownSignal = AbortSignal.any([context.signal, enough.signal]);
  const search = lookUpInTab({ ...context, signal: ownSignal }, query);
  const own = bounded(search, ownSignal).catch(() => undefined);
  const places = await placesFor(tab);
  if (places.length === 0) return search;

  const isCode = needleFor(query).kind === 'code';
  if (isCode && !allPages) {
    const collect = startGlances(places, context, [query]);
    const early = await Promise.race([own, pause(HEAD_START_MS)]);
    if (early?.count) {
      const glances = (await collect(GLANCE_MS.afterHit)).map((lookups) => lookups?.[0]);
      return withGlances(early, tab, places, glances);
    }
  }

  context.progress(SEARCHING);
  own.then((seen) => {
    if (seen?.count) context.progress(SEARCHING, { type: 'orders', orders: seen.orders, summary: 'On this tab' });
  });
  const signal = AbortSignal.any([ownSignal, AbortSignal.timeout(PAGE_LIMIT_MS)]);
  const isCurrent = (place: Place): boolean => place.tab !== undefined && place.tab.id === tab?.id;
  const searches = places.map(async (place): Promise<TabLookup> => {
    if (!isCurrent(place)) {
      const inOpenTab = place.tab && bounded(lookUpInOtherTab({ tab: place.tab, signal }, query), signal);
      return searchPlace(
        place,
        query,
        signal,
        inOpenTab?.catch(() => undefined),
      );
    }
    const seen = await own;
    // The user has this tab in view, so it needs no fresh copy unless it was only partly read.
    const isEnough = seen && (seen.count > 0 || seen.searched.complete || !place.isAllowed);
    return isEnough ? credited(seen, place.page.name, place.page.url) : searchPlace(place, query, signal, own);
  });
  for (const each of isCode ? [own, ...searches] : []) {
    each.then((lookup) => lookup?.count && setTimeout(() => enough.abort(), AFTER_FIRST_HIT_MS));
  }
  const outcomes = await Promise.all(searches);
  const merged = mergeLookups([...outcomes, ...(places.some(isCurrent) ? [] : ownPart(await own, tab))]);
  context.signal.throwIfAborted();
  if (merged.count > 0 || !merged.failed?.length) return merged;
  const rest = merged.searched.rows > 0 ? ['What was read elsewhere has no match.'] : [];
  throw new ToolError([...merged.doubts, ...rest].join(' '), merged.grants, {
    type: 'orders',
    orders: [],
    summary: '',
    unsearched: merged.failed,
  });
}
