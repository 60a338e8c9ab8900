import browser from 'webextension-polyfill';
import { ToolError } from '../../agent/tool';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { refuseBlocked } from '../../store/policy/sites';
import { bindTab, requireTab } from '../../tabs/access';
import { inspectTab } from './in-tab';

const POLL_MS = 100;
const LOAD_MS = 15_000;
/** A single sign-on may leave the site and come straight back. */
const AWAY_MS = 2000;
const SIGN_IN_PATH = /log[-_]?[io]n|sign[-_]?in|\b(sso|o?auth\w*|sessions?|anmeld\w+|connexion)\b/i;
const KEY = 'spareTab ';

export class SignedOutError extends Error {}

export function ledToSignIn(asked: string, reached: string): boolean {
  const { pathname, hash } = new URL(reached);
  return SIGN_IN_PATH.test(pathname + hash) && !SIGN_IN_PATH.test(new URL(asked).pathname);
}

export interface Loaded {
  tab: BoundTab;
  hasOrders: boolean;
}

const spareTabs = new Set<number>();

export function isSpareTab(id: number): boolean {
  return spareTabs.has(id);
}

export async function closeSpareTab(id: number): Promise<void> {
  const tab = await browser.tabs.get(id).catch(() => undefined);
  // One that the user has turned to is theirs now.
  if (tab && !tab.active) await browser.tabs.remove(id).catch(() => {});
  spareTabs.delete(id);
  await browser.storage.session.remove(KEY + id);
}

/** Closes those that a killed worker left open. */
export async function closeLeftoverTabs(): Promise<void> {
  const keys = Object.keys(await browser.storage.session.get(null)).filter((key) => key.startsWith(KEY));
  const ids = keys.map((key) => Number(key.slice(KEY.length)));
  await Promise.all(ids.filter((id) => !isSpareTab(id)).map(closeSpareTab));
}

export function failureOf(status: number): Error {
  if (status === 401 || status === 403) return new SignedOutError();
  return new ToolError(status >= 400 ? `The site answered with HTTP ${status}.` : 'The page did not load.');
}

/** The browser's own error pages and password prompts cannot be read, so the site is asked what it answers. */
async function askWhy(url: string, signal: AbortSignal): Promise<Error> {
  const soon = AbortSignal.any([signal, AbortSignal.timeout(AWAY_MS)]);
  const response = await fetch(url, { credentials: 'include', redirect: 'manual', signal: soon }).catch(() => {});
  return failureOf(response?.status ?? 0);
}

/** Waits until the tab has drawn its orders, or has had `patienceMs` to do so since it loaded. */
async function whenDrawn(id: number, url: string, patienceMs: number, signal: AbortSignal): Promise<Loaded> {
  const wanted = new URL(url);
  let [lastAddress, loadedAt, lastRows] = ['', 0, 0];
  for (const start = Date.now(); ; await pause(POLL_MS)) {
    signal.throwIfAborted();
    // The address of a tab on a site with no grant is withheld.
    const { status, url: address = '' } = await browser.tabs.get(id);
    const isLate = Date.now() - start > LOAD_MS;
    const isLoading = (status !== 'complete' && !isLate) || address === 'about:blank';
    if (isLoading || address !== lastAddress || !loadedAt) [lastAddress, loadedAt] = [address, Date.now()];
    if (isLate && status !== 'complete' && !address.startsWith('http')) throw await askWhy(url, signal);
    if (isLoading) continue;
    const waited = isLate ? Number.POSITIVE_INFINITY : Date.now() - loadedAt;
    const here = URL.parse(address);
    if (here?.origin !== wanted.origin) {
      if (waited > AWAY_MS) throw new SignedOutError();
      continue;
    }
    const tab = await requireTab(await bindTab(id));
    const seen = await inspectTab({ tab, signal }).catch(() => undefined);
    if (!seen) {
      if (waited > AWAY_MS / 2) throw await askWhy(url, signal);
      continue;
    }
    if (seen.rows > 0 && (seen.rows === lastRows || isLate)) return { tab, hasOrders: true };
    lastRows = seen.rows;
    if (seen.rows > 0) continue;
    if (seen.asksForPassword) throw new SignedOutError();
    // Single-page sites are often served under 404, and searches may answer "none" with it.
    if (seen.status >= 400 && seen.status !== 404) throw failureOf(seen.status);
    const isAtSignIn = seen.asksToSignIn || ledToSignIn(url, address);
    if (isAtSignIn && waited > AWAY_MS) throw new SignedOutError();
    if (!isAtSignIn && waited > patienceMs) return { tab, hasOrders: false };
  }
}

/** Inactive tabs, where a page has the user's login and its scripts run. They last for one piece of work. */
export class SpareTabs {
  readonly #open = new Set<number>();
  #isClosed = false;

  async open(url: string, patienceMs: number, signal: AbortSignal, opened?: (id: number) => void): Promise<Loaded> {
    await refuseBlocked(url);
    signal.throwIfAborted();
    const id = (await browser.tabs.create({ url, active: false })).id as number;
    spareTabs.add(id);
    this.#open.add(id);
    try {
      await browser.storage.session.set({ [KEY + id]: true });
      if (this.#isClosed) throw new Error('The lookup has ended.');
      opened?.(id);
      return await whenDrawn(id, url, patienceMs, signal);
    } catch (error) {
      await this.close(id);
      throw error;
    }
  }

  /** Leaves a tab open past this piece of work and this worker. Closing it is then up to the caller. */
  async keep(id: number): Promise<void> {
    this.#open.delete(id);
    await Promise.all([browser.storage.session.remove(KEY + id), browser.tabs.update(id, { autoDiscardable: false })]);
  }

  close(id: number): Promise<void> {
    this.#open.delete(id);
    return closeSpareTab(id);
  }

  async closeAll(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#open].map((id) => this.close(id)));
  }
}

export async function withSpareTabs<Result>(
  signal: AbortSignal,
  work: (tabs: SpareTabs) => Promise<Result>,
): Promise<Result> {
  const tabs = new SpareTabs();
  // Closing also ends a call that the page never answers.
  const onAbort = (): void => void tabs.closeAll();
  signal.addEventListener('abort', onAbort);
  try {
    return await work(tabs);
  } finally {
    signal.removeEventListener('abort', onAbort);
    await tabs.closeAll();
  }
}
