import browser from 'webextension-polyfill';
import type { BoundTab, Source } from '../../agent/card';
import { ToolError } from '../../agent/tool';
import type { OrderPage } from '../../store/settings/order-pages';
import { bindTab } from '../../tabs/access';
import { inspectTab } from '../../tabs/order-page';
import { glanceAtTab, lookUpInTab, type TabLookup } from '../../tabs/orders';
import type { Target } from '../../tabs/script';
import { inSpareTab, isSpareTab } from '../../tabs/spare-tab';
import { canReopen, isOnPage, searchUrl } from './address';

/** How long a loaded page gets to draw its list. A search that shows nothing is followed by the list itself. */
const SEARCH_PATIENCE_MS = 500;
const LIST_PATIENCE_MS = 8000;

const NOTHING_DRAWN =
  'It showed no orders. Some lists draw nothing in a hidden tab: bring it to the front and ask there.';

const MAY_GROW = 'The list may load more rows as it scrolls, which a hidden tab cannot try.';

/** Withdraws "complete" where only the tab's being hidden may have made the list seem whole. */
export async function lookUpInOtherTab(target: Target, query: string): Promise<TabLookup> {
  const lookup = await lookUpInTab(target, query);
  if (!lookup.searched.complete || !(await inspectTab(target)).mayGrow) return lookup;
  return { ...lookup, searched: { ...lookup.searched, complete: false }, doubts: [...lookup.doubts, MAY_GROW] };
}

/** The user's tab on an order page: the current one if it is, or else the one last used. */
export async function openTabOf(page: OrderPage, current: BoundTab | undefined): Promise<BoundTab | undefined> {
  const isAwake = (tab: browser.Tabs.Tab): boolean => !tab.discarded && !('frozen' in tab && tab.frozen);
  const tabs = (await browser.tabs.query({}))
    .filter((tab) => isOnPage(tab.url, page) && isAwake(tab) && !isSpareTab(tab.id as number))
    .filter(({ id, incognito }) => !incognito || id === current?.id)
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  const id = (tabs.find((tab) => tab.id === current?.id) ?? tabs[0])?.id;
  return id === undefined ? undefined : bindTab(id);
}

export function sourceOf(name: string, href: string | undefined): Source {
  return { name, ...(href && canReopen(href) && { href }) };
}

/** Names the page on each order. `href` is where it can be seen. */
export function credited(lookup: TabLookup, name: string, href: string | undefined): TabLookup {
  const source = sourceOf(name, href);
  return { ...lookup, orders: lookup.orders.map((order) => ({ ...order, source })) };
}

async function inFreshCopy(page: OrderPage, query: string, signal: AbortSignal, isWalked: boolean): Promise<TabLookup> {
  const look = (url: string, patienceMs: number, walksOnMiss: boolean): Promise<TabLookup> =>
    inSpareTab(url, patienceMs, signal, async ({ tab, hasOrders }) => {
      const [seen] = (await glanceAtTab({ tab, signal }, [query])) as [TabLookup];
      // A grid may place its rows and leave their cells for a frame that never comes.
      if (seen.count === 0 && !hasOrders) return { ...seen, searched: { rows: 0, complete: false } };
      const lookup = seen.count > 0 || walksOnMiss ? await lookUpInOtherTab({ tab, signal }, query) : seen;
      // The tab is about to close, so there is no page to show them on.
      return credited({ ...lookup, orders: lookup.orders.map(({ place: _, ...order }) => order) }, page.name, url);
    });
  const search = searchUrl(page, query);
  const found = search ? await look(search, SEARCH_PATIENCE_MS, false) : undefined;
  if (found?.count) return found;
  // A site's search may not cover this spelling or column.
  return look(page.url, LIST_PATIENCE_MS, !isWalked);
}

/**
 * Searches one order page. `inOpenTab` is the search of the user's tab on it, if there is one. That tab may be
 * filtered, hours old or signed out, so a miss there is checked in a fresh copy.
 */
export async function visit(
  page: OrderPage,
  query: string,
  signal: AbortSignal,
  inOpenTab: TabLookup | undefined,
): Promise<TabLookup> {
  if (inOpenTab && (inOpenTab.count > 0 || !canReopen(page.url))) return credited(inOpenTab, page.name, page.url);
  if (!canReopen(page.url)) throw new ToolError('Its address holds a token, so it must be open in a tab.');
  const isWalked = Boolean(inOpenTab?.searched.complete);
  // One copy at a time, however many lookups run.
  const fresh = await navigator.locks.request(`orderPage ${page.url}`, { signal }, () =>
    inFreshCopy(page, query, signal, isWalked),
  );
  if (fresh.count > 0 || (fresh.searched.complete && !isWalked)) return fresh;
  const fullest = inOpenTab && (isWalked || inOpenTab.searched.rows > fresh.searched.rows) ? inOpenTab : fresh;
  return fullest.searched.rows > 0 || fullest.grants.length > 0 ? fullest : { ...fullest, doubts: [NOTHING_DRAWN] };
}
