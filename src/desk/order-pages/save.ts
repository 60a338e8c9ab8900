import browser from 'webextension-polyfill';
import { clip } from '../../agent/text';
import { hasGrant } from '../../store/grants';
import { ORDER_PAGE_LIMIT, type OrderPage, orderPages } from '../../store/settings/order-pages';
import { bindTab, requireTab } from '../../tabs/access';
import { inspectTab } from '../../tabs/order-page';
import { listAddress } from './address';

const NAME_LIMIT = 60;
/** How long a page waits for its grant. A later grant was given for something else. */
const PROMPT_MS = 300_000;

interface Waiting {
  page: OrderPage;
  since: number;
}

function inTurn(change: () => Promise<void>): Promise<void> {
  return navigator.locks.request('orderPages', change);
}

/** Stores the page that waits for its grant, if that has come. */
export function finishSaving(): Promise<void> {
  return inTurn(async () => {
    const waiting = (await browser.storage.session.get('orderPage')).orderPage as Waiting | undefined;
    if (!waiting || Date.now() - waiting.since > PROMPT_MS || !(await hasGrant([waiting.page.url]))) return;
    const others = (await orderPages.get()).filter(({ url }) => url !== waiting.page.url);
    await orderPages.set([...others, waiting.page]);
    await cancelSaving();
  });
}

export function cancelSaving(): Promise<void> {
  return browser.storage.session.remove('orderPage');
}

/** Saves a tab's page once its site is granted: now, or when the user answers the prompt, which closes the popup. */
export async function beginSaving(tabId: number): Promise<{ name: string; hasOrders: boolean }> {
  const tab = await requireTab(await bindTab(tabId));
  const [{ url: address = tab.origin }, seen] = await Promise.all([browser.tabs.get(tabId), inspectTab({ tab })]);
  if (seen.asksForPassword) throw new Error('This is a sign-in page. Sign in, open the list of orders, and save that.');
  const { search } = seen;
  // A page with no title has its address as one.
  const title = tab.title?.includes(`${new URL(address).host}/`) ? '' : tab.title;
  const page: OrderPage = {
    name: clip(title || new URL(address).host, NAME_LIMIT),
    url: listAddress(address, search?.field),
    ...(search && { search: { url: listAddress(search.url, search.field), field: search.field } }),
  };
  if ((await orderPages.get()).filter(({ url }) => url !== page.url).length >= ORDER_PAGE_LIMIT) {
    throw new Error(`You can have up to ${ORDER_PAGE_LIMIT} order pages. Remove one in Settings.`);
  }
  await browser.storage.session.set({ orderPage: { page, since: Date.now() } satisfies Waiting });
  await finishSaving();
  return { name: page.name, hasOrders: seen.rows > 0 };
}

export function removePage(url: string): Promise<void> {
  return inTurn(async () => orderPages.set((await orderPages.get()).filter((page) => page.url !== url)));
}
