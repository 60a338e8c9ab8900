import browser from 'webextension-polyfill';
import { ToolError } from '../../agent/tool';
import type { Reading, Request } from '../../page/order-page/reading';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import type { OrderPage } from '../../store/settings/order-pages';
import { bindTab } from '../../tabs/access';
import { PageGoneError } from '../../tabs/script';
import { canReopen, isOnPage } from './address';
import { readThrough } from './in-tab';
import { failureOf, isSpareTab, type Loaded, ledToSignIn, SignedOutError, type SpareTabs } from './spare-tab';

/** How long a loaded page gets to draw its list. */
const LIST_PATIENCE_MS = 8000;
const POLL_MS = 10;
/** How long a fetch waits for the tab that makes it to load. */
const HOST_PATIENCE_MS = 1000;
const NEEDS_TAB = 'Its address holds a token, so it must be open in a tab.';

/** The user's tabs on a site: the current one first, then by last use. */
async function tabsOn({ url }: OrderPage, current: BoundTab | undefined): Promise<browser.Tabs.Tab[]> {
  const isAwake = (tab: browser.Tabs.Tab): boolean => !tab.discarded && !('frozen' in tab && tab.frozen);
  const recency = ({ id, lastAccessed = 0 }: browser.Tabs.Tab): number =>
    id === current?.id ? Number.MAX_SAFE_INTEGER : lastAccessed;
  return (await browser.tabs.query({}))
    .filter((tab) => tab.url?.startsWith(`${new URL(url).origin}/`) && isAwake(tab) && !isSpareTab(tab.id as number))
    .filter(({ id, incognito }) => !incognito || id === current?.id)
    .sort((a, b) => recency(b) - recency(a));
}

/** The user's tab on an order page. */
export async function openTabOf(page: OrderPage, current: BoundTab | undefined): Promise<BoundTab | undefined> {
  const id = (await tabsOn(page, current)).find(({ url }) => isOnPage(url, page))?.id;
  return id === undefined ? undefined : bindTab(id);
}

/**
 * A fetched page borrows the tab's styles and classes, which may hide everything until it has loaded. The page cannot
 * do this waiting: Chrome holds back its `load` until an injected script has answered.
 */
async function loadsSoon({ id }: BoundTab): Promise<boolean> {
  for (const start = Date.now(); Date.now() - start < HOST_PATIENCE_MS; await pause(POLL_MS))
    if ((await browser.tabs.get(id).catch(() => {}))?.status !== 'loading') return true;
  return false;
}

/** Throws unless the site sent a page of its own. */
export function requireAnswer(asked: string, reading: Reading): Reading {
  if (reading.isSignIn || ledToSignIn(asked, reading.url)) throw new SignedOutError();
  if (reading.status !== 200 && reading.status !== 404) throw failureOf(reading.status);
  return reading;
}

/** The ways into one order page's site, for one piece of work. No tab is opened until it is needed. */
export class SiteTabs {
  #copy: Promise<Loaded> | undefined;
  #copyId: number | undefined;
  readonly #own: Promise<browser.Tabs.Tab[]>;
  /** The tab that made the last fetch. */
  host: BoundTab | undefined;

  constructor(
    readonly page: OrderPage,
    readonly spare: SpareTabs,
    readonly signal: AbortSignal,
    current?: BoundTab,
  ) {
    this.#own = tabsOn(page, current);
  }

  async #token(): Promise<string | undefined> {
    const { token = '' } = this.page;
    return (await this.#own).map(({ url = '' }) => new URL(url).searchParams.get(token) ?? '').find(Boolean);
  }

  async #signed(address: string): Promise<string> {
    const [url, value] = [new URL(address), await this.#token()];
    if (!value || !this.page.token) return address;
    url.searchParams.set(this.page.token, value);
    return url.href;
  }

  async open(address: string, patienceMs: number, opened?: (id: number) => void): Promise<Loaded> {
    if (!canReopen(address)) throw new ToolError(NEEDS_TAB);
    try {
      return await this.spare.open(await this.#signed(address), patienceMs, this.signal, opened);
    } catch (error) {
      const lacksToken = error instanceof SignedOutError && this.page.token && !(await this.#token());
      throw lacksToken ? new ToolError(NEEDS_TAB) : error;
    }
  }

  /** The list, freshly loaded in an inactive tab. Its address names no customer. */
  copy(): Promise<Loaded> {
    this.#copy ??= this.open(this.page.url, LIST_PATIENCE_MS, (id) => {
      this.#copyId = id;
    });
    return this.#copy;
  }

  /** The copy as soon as it is on the site, where it can fetch before its list is drawn. */
  async #earlyCopy(): Promise<BoundTab | undefined> {
    const hasSettled = (): true => true;
    const settled = this.copy().then(hasSettled, hasSettled);
    do {
      const tab = this.#copyId === undefined ? undefined : await bindTab(this.#copyId);
      if (tab?.origin === new URL(this.page.url).origin) return tab;
    } while (!(await Promise.race([settled, pause(POLL_MS)])));
    return undefined;
  }

  /** Gives up the copy, once its list is no longer whole. */
  async dropCopy(): Promise<void> {
    const copy = await this.#copy;
    this.#copy = undefined;
    if (copy) await this.spare.close(copy.tab.id);
  }

  /** Fetches through one of the user's tabs on the site, which does not move, or else through the copy. */
  async fetch(request: Request & { url: string }): Promise<Reading> {
    const url = await this.#signed(request.url);
    const through = (tab: BoundTab): Promise<Reading> => {
      this.host = tab;
      return readThrough({ tab, signal: this.signal }, { ...request, url });
    };
    const tabs = await this.#own;
    const own = tabs.find((tab) => isOnPage(tab.url, this.page)) ?? tabs[0];
    const host = await (own && !this.#copy ? bindTab(own.id as number) : this.#earlyCopy());
    if (host) {
      const hasLoaded = await loadsSoon(host);
      const reading = await through(host).catch((error) => {
        if (!(error instanceof PageGoneError || error instanceof ToolError)) throw error;
      });
      const mayBeHidden = !hasLoaded && reading?.mayHold && !reading.lookup?.count;
      // A redirect to another site looks like no answer. A tab can tell them apart.
      if (reading?.status && !mayBeHidden) return requireAnswer(url, reading);
    }
    return requireAnswer(url, await through((await this.copy()).tab));
  }
}
