import type { BoundTab, Source } from '../../shared/card';
import { type KnownSite, orderPages } from '../../store/settings/order-pages';
import type { Target } from '../../tabs/script';
import { glanceAtTab, lookUpInTab, type TabLookup } from '../orders/lookup';
import { canReopen, searchUrl } from './address';
import { inspectTab, offerOf } from './in-tab';
import { learn } from './learn';
import { storeSite } from './save';
import { searchSite } from './search';
import type { SiteTabs } from './site-tabs';
import type { Loaded } from './spare-tab';

/** A search that shows nothing is followed by the list itself. */
const SEARCH_PATIENCE_MS = 500;

export const EXPIRED = 'Its login has expired. Sign in there, then ask again.';

export const NOTHING_DRAWN =
  'It showed no orders. Some lists draw nothing in a hidden tab: bring it to the front and ask there.';

export const MAY_GROW = 'The list may load more rows as it scrolls, which a hidden tab cannot try.';

/** Withdraws "complete" where only the tab's being hidden may have made the list seem whole. */
async function lookUpInOtherTab(target: Target, query: string): Promise<TabLookup> {
  const lookup = await lookUpInTab(target, query);
  if (!lookup.searched.complete || !(await inspectTab(target)).mayGrow) return lookup;
  return { ...lookup, searched: { ...lookup.searched, complete: false }, doubts: [...lookup.doubts, MAY_GROW] };
}

export function sourceOf(name: string, href: string | undefined): Source {
  return { name, ...(href && canReopen(href) && { href }) };
}

/** Names the page on each order. `href` is where it can be seen. */
export function credited(lookup: TabLookup, name: string, href: string | undefined): TabLookup {
  const source = sourceOf(name, href);
  return { ...lookup, orders: lookup.orders.map((order) => ({ ...order, source })) };
}

/** A page that was saved by an earlier version, or with no orders on it, is learned when it is first needed. */
async function siteOf(tabs: SiteTabs): Promise<KnownSite | undefined> {
  const { page, signal } = tabs;
  if (page.site || !canReopen(page.url)) return page.site;
  // Another lookup may have learned it while this one waited its turn.
  const stored = (await orderPages.get()).find(({ url }) => url === page.url)?.site;
  if (stored) return stored;
  const site = await learn(tabs, await offerOf({ tab: (await tabs.copy()).tab, signal }));
  if (site) await storeSite(page.url, site);
  return site;
}

async function inFreshCopy(
  tabs: SiteTabs,
  site: KnownSite | undefined,
  query: string,
  isWalked: boolean,
): Promise<TabLookup> {
  const { page, signal } = tabs;
  const look = async ({ tab, hasOrders }: Loaded, walksOnMiss: boolean): Promise<TabLookup> => {
    const [seen] = (await glanceAtTab({ tab, signal }, [query])) as [TabLookup];
    // A grid may place its rows and leave their cells for a frame that never comes.
    if (seen.count === 0 && !hasOrders) return { ...seen, searched: { rows: 0, complete: false } };
    const lookup = seen.count > 0 || walksOnMiss ? await lookUpInOtherTab({ tab, signal }, query) : seen;
    // The tab is about to close, so there is no page to show them on.
    return { ...lookup, orders: lookup.orders.map(({ place: _, ...order }) => order) };
  };
  // Results that a script draws from the address cannot be fetched.
  const search = site?.searches.length ? undefined : searchUrl(page, query);
  const found = search ? await look(await tabs.open(search, SEARCH_PATIENCE_MS), false) : undefined;
  if (found?.count) return credited(found, page.name, search);
  return credited(await look(await tabs.copy(), !isWalked), page.name, page.url);
}

/** The user's tab on an order page, or what has been read of it already. */
export type OpenTab = { tab: BoundTab; seen?: TabLookup } | undefined;

async function search(tabs: SiteTabs, query: string, open: OpenTab): Promise<TabLookup> {
  const { page, signal } = tabs;
  const site = await siteOf(tabs);
  const found = site && (await searchSite(tabs, site, query));
  if (found) {
    const orders = found.orders.map((order) => ({ ...order, place: open && { tab: open.tab, query: order.title } }));
    return credited({ ...found, orders }, page.name, page.url);
  }

  const inOpenTab =
    open && (open.seen ?? (await lookUpInOtherTab({ tab: open.tab, signal }, query).catch(() => undefined)));
  if (inOpenTab && (inOpenTab.count > 0 || !canReopen(page.url))) return credited(inOpenTab, page.name, page.url);
  // That tab may be filtered, hours old or signed out, so a miss there is checked.
  const isWalked = Boolean(inOpenTab?.searched.complete);
  const fresh = await inFreshCopy(tabs, site, query, isWalked);
  if (fresh.count > 0 || (fresh.searched.complete && !isWalked)) return fresh;
  const fullest = inOpenTab && (isWalked || inOpenTab.searched.rows > fresh.searched.rows) ? inOpenTab : fresh;
  return fullest.searched.rows > 0 || fullest.grants.length > 0 ? fullest : { ...fullest, doubts: [NOTHING_DRAWN] };
}

/** Searches one order page: by its own search where that settles it, or else by reading its list. Lookups take turns. */
export function visit(tabs: SiteTabs, query: string, open: OpenTab): Promise<TabLookup> {
  return navigator.locks.request(`orderPage ${tabs.page.url}`, { signal: tabs.signal }, () =>
    search(tabs, query, open),
  );
}
