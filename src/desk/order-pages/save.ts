import browser from 'webextension-polyfill';
import type { Offer } from '../../page/order-page/offer';
import type { BoundTab } from '../../shared/card';
import { clip } from '../../shared/text';
import { hasGrant } from '../../store/grants';
import { reachOf } from '../../store/settings/order-page-reach';
import { type KnownSite, ORDER_PAGE_LIMIT, type OrderPage, orderPages } from '../../store/settings/order-pages';
import { bindTab, requireTab } from '../../tabs/access';
import { canReopen, listAddress, tokenIn } from './address';
import { inspectTab, offerOf } from './in-tab';
import { learn } from './learn';
import { SiteTabs } from './site-tabs';
import { withSpareTabs } from './spare-tab';

const NAME_LIMIT = 60;
/** How long a page waits for its grant. A later grant was given for something else. */
const PROMPT_MS = 300_000;
const LEARN_MS = 60_000;
const NO_ORDERS = 'No orders were recognised on it just now. Point at one with “Fix this reading”.';

interface Waiting {
  page: OrderPage;
  offer: Offer;
  tab: BoundTab;
  since: number;
}

function inTurn(change: () => Promise<void>): Promise<void> {
  return navigator.locks.request('orderPages', change);
}

export function storeSite(url: string, site: KnownSite): Promise<void> {
  return inTurn(async () =>
    orderPages.set((await orderPages.get()).map((page) => (page.url === url ? { ...page, site } : page))),
  );
}

/** What was learned of the page that was saved last. The grant and the popup may each ask for it. */
let outcome = Promise.resolve('');

async function prove({ page, offer, tab }: Waiting): Promise<string> {
  const signal = AbortSignal.timeout(LEARN_MS);
  // A lookup that comes meanwhile waits for it.
  const site = await navigator.locks
    .request(`orderPage ${page.url}`, async () => {
      const learned = await withSpareTabs(signal, (spare) => learn(new SiteTabs(page, spare, signal, tab), offer));
      if (learned) await storeSite(page.url, learned);
      return learned;
    })
    .catch(() => undefined);
  return offer.samples.length > 0 ? reachOf({ ...page, site }) : NO_ORDERS;
}

/** Stores the page that waits for its grant, if that has come, and tries its searches. Says what that showed. */
export async function finishSaving(): Promise<string> {
  await inTurn(async () => {
    const waiting = (await browser.storage.session.get('orderPage')).orderPage as Waiting | undefined;
    if (!waiting || Date.now() - waiting.since > PROMPT_MS || !(await hasGrant([waiting.page.url]))) return;
    const others = (await orderPages.get()).filter(({ url }) => url !== waiting.page.url);
    await orderPages.set([...others, waiting.page]);
    await cancelSaving();
    outcome = prove(waiting);
  });
  return outcome;
}

export function cancelSaving(): Promise<void> {
  return browser.storage.session.remove('orderPage');
}

/** Saves a tab's page once its site is granted: now, or when the user answers the prompt, which closes the popup. */
export async function beginSaving(tabId: number): Promise<string> {
  const tab = await requireTab(await bindTab(tabId));
  const [offer, seen] = await Promise.all([offerOf({ tab }), inspectTab({ tab })]);
  const address = offer.url;
  if (seen.asksForPassword) throw new Error('This is a sign-in page. Sign in, open the list of orders, and save that.');
  const search = offer.fields.findLast(({ kinds }) => kinds.includes('number'));
  // A page with no title has its address as one.
  const title = tab.title?.includes(`${new URL(address).host}/`) ? '' : tab.title;
  const page: OrderPage = {
    name: clip(title || new URL(address).host, NAME_LIMIT),
    url: listAddress(address, search?.field),
    ...(search && { search: { url: listAddress(search.url, search.field), field: search.field } }),
    token: tokenIn(address),
  };
  const twin = (await orderPages.get()).find(({ url }) => url === page.url);
  if (twin && twin.name !== page.name && !canReopen(page.url)) {
    throw new Error(
      `Its address differs from that of "${twin.name}" only in what may be a token. Remove that one first.`,
    );
  }
  if ((await orderPages.get()).filter(({ url }) => url !== page.url).length >= ORDER_PAGE_LIMIT) {
    throw new Error(`You can have up to ${ORDER_PAGE_LIMIT} order pages. Remove one in Settings.`);
  }
  await browser.storage.session.set({ orderPage: { page, offer, tab, since: Date.now() } satisfies Waiting });
  // The grant may have come already.
  finishSaving().catch(() => {});
  return page.name;
}

export function removePage(url: string): Promise<void> {
  return inTurn(async () => orderPages.set((await orderPages.get()).filter((page) => page.url !== url)));
}
