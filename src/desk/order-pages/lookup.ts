import { type ToolContext, ToolError } from '../../agent/tool';
import { withoutFreeText } from '../../page/check/doubts';
import { needleFor } from '../../page/records/needle';
import { pause } from '../../shared/pause';
import { messageOf } from '../../shared/text';
import { glanceAtTab, lookUpInTab, type TabLookup } from '../orders/lookup';
import { bounded } from './bounded';
import { toCard } from './card';
import { startGlances, withGlances } from './glances';
import { mergeLookups } from './merge';
import { about, nameOf, ownPart, type Place, placesFor, unread } from './places';
import { SiteTabs } from './site-tabs';
import { SignedOutError, type SpareTabs } from './spare-tab';
import { couldBeNumberOf, planFor } from './terms';
import { credited, EXPIRED, sourceOf, visit } from './visit';

/** The current tab's time to answer before any order page is searched. */
const HEAD_START_MS = 1500;
/** How long open order pages get to answer a glance: when the current tab has a match, and when it has none. */
const GLANCE_MS = { afterHit: 150, afterMiss: 2000 };
const GLANCE_LIMIT_MS = 2000;
const PAGE_LIMIT_MS = 60_000;
/** Once an order number is found, the order pages get this long to show that they have it too. */
const AFTER_HIT_MS = { onOrderPage: 1000, onThisTab: 10_000 };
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

/** The order pages that can be asked for it in a request or two, and may well have it. */
export function likelyPlaces(places: Place[], query: string): Place[] {
  const isEmail = needleFor(query).kind === 'email';
  return places.filter(
    ({ isAllowed, page: { site } }) =>
      isAllowed &&
      site?.searches.some(({ finds }) => finds === (isEmail ? 'email' : 'number')) &&
      (isEmail || couldBeNumberOf(site, query)),
  );
}

/** A ticket's panel names an order, and leaves its items and parcels to the shop. */
export function isOnlyPanel({ orders }: TabLookup, context: ToolContext, places: Place[]): boolean {
  return (
    orders.every(({ details, tables }) => details && !tables?.length) &&
    !places.some(({ page }) => new URL(page.url).origin === context.tab?.origin)
  );
}

export async function searchPlace(place: Place, tabs: SiteTabs, query: string, seen?: TabLookup): Promise<TabLookup> {
  const { page, isAllowed, tab } = place;
  const failed = (why: string, grants: string[] = []): TabLookup =>
    unread({
      doubts: [`The order page ${nameOf(page)} was not searched. ${why}`],
      grants,
      failed: [sourceOf(page.name, page.url)],
    });
  if (!isAllowed) return failed('Tabclerk no longer has access to its site.', [new URL(page.url).origin]);
  try {
    return about(page, await bounded(visit(tabs, query, tab && { tab, seen }), tabs.signal, 500));
  } catch (error) {
    const why =
      error instanceof SignedOutError ? EXPIRED : tabs.signal.aborted ? 'It did not answer in time.' : messageOf(error);
    const glance = tab && bounded(glanceAtTab({ tab }, [query]), AbortSignal.timeout(GLANCE_LIMIT_MS), 0);
    const [old] = (await glance?.catch(() => undefined)) ?? [];
    if (!old?.count) return failed(why);
    const orders = old.orders.map((order) => ({ ...order, link: undefined }));
    const doubts = [`This is what its open tab shows, which may be out of date. ${why}`];
    return about(
      page,
      credited({ ...old, orders, doubts, searched: { ...old.searched, complete: false } }, page.name, page.url),
    );
  }
}

export interface Search {
  query: string;
  /** Even if the current tab has that order number. */
  allPages: boolean;
  spare: SpareTabs;
  /** Ends the search with what it has. */
  deadline: AbortSignal;
}

/**
 * Searches the current tab and the user's order pages. An order number that the current tab has is answered at once.
 * Throws if nothing matched and a page could not be searched: that is not "not found".
 */
export async function lookUpEverywhere(
  context: ToolContext,
  { query, allPages, spare, deadline }: Search,
): Promise<TabLookup> {
  const { tab } = context;
  const enough = new AbortController();
  const ownSignal = AbortSignal.any([deadline, enough.signal]);
  const target = { ...context, signal: ownSignal };
  const places = await placesFor(tab);
  const isCurrent = (place: Place): boolean => place.tab !== undefined && place.tab.id === tab?.id;
  const hasSearch = ({ isAllowed, page: { site, url } }: Place): boolean =>
    isAllowed && site !== undefined && planFor(site, url, query).attempts.length > 0;
  // Nothing moves in the user's tab unasked, nor where its site's search can answer.
  const isGlance = context.isAhead || places.some((place) => isCurrent(place) && hasSearch(place));
  const search = isGlance
    ? glanceAtTab(target, [query]).then(([seen]) => seen as TabLookup)
    : lookUpInTab(target, query);
  if (places.length === 0) return search;

  const own = bounded(search, ownSignal).catch(() => undefined);
  const isCode = needleFor(query).kind === 'code';
  const likely = likelyPlaces(places, query);
  let asked = context.isAhead ? likely : places;
  if ((isCode && !allPages) || asked.length === 0) {
    const collect = startGlances(places, context, [query]);
    const early = await Promise.race([own, ...(asked.length > 0 ? [pause(HEAD_START_MS)] : [])]);
    if (early?.count && likely.length > 0 && isOnlyPanel(early, context, places)) asked = likely;
    else if (early?.count || asked.length === 0) {
      const glances = await collect(early?.count ? GLANCE_MS.afterHit : GLANCE_MS.afterMiss);
      return withGlances(
        early,
        tab,
        places,
        glances.map((lookups) => lookups?.[0]),
      );
    }
  }

  context.progress(SEARCHING);
  own.then((seen) => {
    if (seen?.count)
      context.progress(SEARCHING, { type: 'orders', orders: seen.orders.map(toCard), summary: 'On this tab' });
  });
  const signal = AbortSignal.any([ownSignal, AbortSignal.timeout(PAGE_LIMIT_MS)]);
  const searches = places.map(async (place): Promise<TabLookup> => {
    const seen = isCurrent(place) ? await own : undefined;
    const isAsked = asked.includes(place);
    // The user has this tab in view, so it needs no fresh copy unless it was only partly read.
    const isEnough = seen && (seen.searched.complete || !place.isAllowed || !isAsked || (seen.count > 0 && !isGlance));
    if (isEnough) return credited(seen, place.page.name, place.page.url);
    if (!isAsked) return unread({ skipped: [`The order page ${nameOf(place.page)} was not searched.`] });
    // Unasked, nothing moves in the user's other tabs either.
    const glanced = context.isAhead ? (seen ?? unread({})) : isGlance ? undefined : seen;
    return searchPlace(place, new SiteTabs(place.page, spare, signal, tab), query, glanced);
  });
  for (const each of isCode ? [own, ...searches] : []) {
    const ms = each === own ? AFTER_HIT_MS.onThisTab : AFTER_HIT_MS.onOrderPage;
    each.then((lookup) => lookup?.count && setTimeout(() => enough.abort(), ms));
  }
  const outcomes = await Promise.all(searches);
  const merged = mergeLookups([...outcomes, ...(places.some(isCurrent) ? [] : ownPart(await own, tab))]);
  context.signal.throwIfAborted();
  if (merged.count > 0 || !merged.failed?.length) return merged;
  const rest = merged.searched.rows > 0 ? ['What was read elsewhere has no match.'] : [];
  throw new ToolError([...merged.doubts.map(withoutFreeText), ...rest].join(' '), merged.grants, {
    type: 'orders',
    orders: [],
    summary: '',
    unsearched: merged.failed,
  });
}
