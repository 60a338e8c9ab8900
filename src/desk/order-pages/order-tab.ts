// An order's own page, in an inactive tab that lasts for a turn, to be changed from the ticket.
import browser from 'webextension-polyfill';
import * as z from 'zod/mini';
import { kindUnder } from '../../agent/masking/labels';
import { type ToolContext, ToolError } from '../../agent/tool';
import type { Step } from '../../page/act/control';
import { withoutFreeText } from '../../page/check/doubts';
import { fold, squash } from '../../page/lexicon/fold';
import { idsIn, kindOf, shapeOf } from '../../page/lexicon/kinds';
import { MONEY_WORD } from '../../page/lexicon/money';
import { vocabulary } from '../../page/lexicon/vocabulary';
import { ORDER_WORD, STATUS_WORD } from '../../page/lexicon/words';
import { publicUrl } from '../../page/sensitive';
import { withoutRefs } from '../../page/text/lines';
import type { BoundTab, Fact, Order } from '../../shared/card';
import { pause } from '../../shared/pause';
import { callFrame } from '../../tabs/act/call';
import { glance, settle } from '../../tabs/act/settle';
import type { Target } from '../../tabs/script';
import type { FoundOrder } from '../orders/lookup';
import { toCard } from './card';
import { inspectTab, readThrough } from './in-tab';
import { lookUpEverywhere } from './lookup';
import { isSameNumber } from './merge';
import { placesFor } from './places';
import { closeSpareTab, SignedOutError, type SpareTabs, withSpareTabs } from './spare-tab';
import { EXPIRED } from './visit';
import { withPage } from './with-page';

const KEY = 'orderTab ';
const DRAW_MS = 8000;
const POLL_MS = 200;
const REST_MS = 300;
const TOTAL_WORD = vocabulary('total');

export interface OrderTab {
  tab: BoundTab;
  /** As its page showed it on opening. */
  order: Order;
  /** The same, without what its row in the list added. */
  own: Order;
  /** The saved order page that it was found through. */
  site: string;
  /** Where its own page came to rest. */
  url: string;
  /** The steps that lead from its own page to what the tab shows now. */
  trail: Step[];
  /** The address that they led to, if nothing there says that it is this order's. */
  elsewhere?: string;
  /** The last of them sent a form. */
  isFinished?: boolean;
}

type Chat = Pick<ToolContext, 'chatId'>;

const keyOf = ({ chatId }: Chat, number = ''): string => `${KEY}${chatId} ${squash(number)}`;

const subjectOf = (page: Target): Promise<{ titles: string[]; url: string; hasDialog: boolean }> =>
  callFrame(
    page,
    0,
    'subject',
    undefined,
    z.object({ titles: z.array(z.string()), url: z.string(), hasDialog: z.boolean() }),
  );

async function ownPage(page: Target, number: string): Promise<FoundOrder | undefined> {
  const { lookup } = await readThrough(page, { query: number });
  return lookup?.orders.find(({ details, title }) => details && isSameNumber(title, number));
}

/** A form or a dialog that an order's page leads to may name no order at all. */
type Whose = 'own' | 'other' | 'unsaid';

function claimOf(titles: string[], number: string): Whose {
  const shape = shapeOf(fold(number).replace('#', ''));
  const named = titles
    .map(fold)
    .flatMap((title) =>
      idsIn(title).filter((id) => ORDER_WORD.test(title) || (id.length > 3 && shapeOf(id.replace('#', '')) === shape)),
    );
  if (named.some((id) => isSameNumber(id, number)) || titles.some((title) => squash(title) === squash(number)))
    return 'own';
  return named.length > 0 ? 'other' : 'unsaid';
}

async function whosePage(page: Target, number: string): Promise<Whose> {
  const claim = claimOf((await subjectOf(page)).titles, number);
  if (claim === 'own' || (await ownPage(page, number))) return 'own';
  return (await inspectTab(page)).rows > 1 ? 'other' : claim;
}

/** Throws if the page is now another order's, or a list of them. */
export async function requireOrder(page: Target, number: string): Promise<void> {
  if ((await whosePage(page, number)) === 'other') throw new ToolError(`The page no longer shows order ${number}.`);
}

async function findOrder(
  context: ToolContext,
  number: string,
  spare: SpareTabs,
  site?: string,
): Promise<FoundOrder & { link: string; site: string }> {
  const originOf = (url: string | undefined): string | undefined => URL.parse(url ?? '')?.origin;
  const pages = (await placesFor(undefined))
    .map(({ page }) => page)
    .filter(({ url }) => !site || originOf(url) === originOf(site));
  if (pages.length === 0) {
    throw new ToolError(
      `No order page is saved${site ? ` for ${originOf(site)}` : ''}. Open the list of orders, and choose "Save as order page".`,
    ).advise('Leave out order to use the current page.');
  }
  // With no tab of its own, the lookup leaves the ticket alone.
  const lookup = await lookUpEverywhere(
    { ...context, tab: undefined },
    { query: number, allPages: true, spare, deadline: context.signal },
  );
  const [found, other] = lookup.orders.flatMap((order) => {
    const page = pages.find(({ url }) => originOf(url) === originOf(order.link ?? order.source?.href));
    return page && isSameNumber(order.title, number) ? { order, page } : [];
  });
  if (!found)
    throw new ToolError(
      [`Order ${number} was not found on the saved order pages.`, ...lookup.doubts.map(withoutFreeText)].join(' '),
      lookup.grants,
    );
  if (other) throw new ToolError(`Several orders have the number ${number}. Open the right one, and ask there.`);
  const { order, page } = found;
  const link = order.link ?? page.site?.order?.replace('{number}', squash(order.title));
  if (!link) throw new ToolError(`The list has no link to order ${number}. Open the order, and ask there.`);
  return { ...order, link, site: page.url };
}

async function load(
  link: string,
  number: string,
  spare: SpareTabs,
  signal: AbortSignal,
): Promise<Pick<OrderTab, 'tab' | 'url'> & { own: FoundOrder }> {
  const { tab } = await spare.open(link, 0, signal);
  const page = { tab, signal };
  for (const start = Date.now(); (await whosePage(page, number).catch(() => {})) !== 'own'; await pause(POLL_MS)) {
    if (Date.now() - start > DRAW_MS) throw new ToolError(`The link to order ${number} did not show that order.`);
  }
  const { after } = await settle(page, await glance(page), { patienceMs: REST_MS });
  const [own, { url }] = await Promise.all([ownPage(page, number), subjectOf(page)]);
  return { tab, url, own: own ?? { title: number, facts: [], text: withoutRefs(after?.text) } };
}

/** Reads an order's page anew, and leaves the turn's tab on it as it is. */
export function readOrderAt(link: string, number: string, signal: AbortSignal): Promise<Order> {
  return withSpareTabs(signal, async (spare) => toCard((await load(link, number, spare, signal)).own));
}

/** The order whose own page a tab shows, if it shows one. */
export async function orderOnPage(page: Target): Promise<Order | undefined> {
  const { titles } = await subjectOf(page);
  for (const number of new Set(titles.flatMap(idsIn))) {
    const own = await ownPage(page, number);
    if (own) return toCard(own);
  }
  const [title] = titles.filter((each) => ORDER_WORD.test(fold(each))).flatMap(idsIn);
  return title && (await inspectTab(page)).rows <= 1 ? { title, facts: [] } : undefined;
}

interface Whereabouts {
  /** Only saved order pages on its origin are searched. */
  site?: string;
  /** The order's own page, which spares the search. */
  link?: string;
}

async function open(context: ToolContext, number: string, spare: SpareTabs, where: Whereabouts): Promise<OrderTab> {
  const { site, link } = where;
  const row = link
    ? { title: number, facts: [], link, site: site ?? link }
    : await findOrder(context, number, spare, site);
  const { tab, url, own } = await load(row.link, row.title, spare, context.signal);
  const order = toCard({ ...withPage(row, own), place: undefined });
  const opened = await save(context, { tab, order, own: toCard(own), site: row.site, url, trail: [] });
  await spare.keep(tab.id);
  return opened;
}

async function save(chat: Chat, opened: OrderTab): Promise<OrderTab> {
  await browser.storage.session.set({ [keyOf(chat, opened.order.title)]: opened });
  return opened;
}

export async function extendTrail(
  chat: Chat,
  number: string,
  steps: Step[],
  isFinished: boolean,
): Promise<OrderTab | undefined> {
  const [, opened] = (await tabsOf(chat)).find(([key]) => key === keyOf(chat, number)) ?? [];
  return opened && save(chat, { ...opened, trail: [...opened.trail, ...steps], isFinished });
}

async function tabsOf(chat: Chat): Promise<[key: string, opened: OrderTab][]> {
  const stored = Object.entries(await browser.storage.session.get(null)) as [string, OrderTab][];
  return stored.filter(([key]) => key.startsWith(keyOf(chat)));
}

async function close([key, { tab }]: [string, OrderTab]): Promise<void> {
  await browser.storage.session.remove(key);
  await closeSpareTab(tab.id);
}

export async function closeOrderTabs(chat: Chat): Promise<void> {
  await Promise.all((await tabsOf(chat)).map(close));
}

/** A tab as its last steps left it, unless they led away from the order. */
async function resumed(context: ToolContext, opened: OrderTab): Promise<OrderTab | undefined> {
  const { tab, order, url, isFinished } = opened;
  const page = { tab, signal: context.signal };
  const whose = await whosePage(page, order.title);
  if (whose === 'other') return undefined;
  const now = await subjectOf(page);
  const isOwnPart = whose === 'own' || now.url === url || now.url.startsWith(url.replace(/\/?(\?.*)?$/, '/'));
  if (!isFinished || now.hasDialog) return isOwnPart ? opened : { ...opened, elsewhere: publicUrl(now.url) };
  // A form may lead to a second one for the same order, or back to a list that has just that order in it.
  if (now.url !== url) return claimOf(now.titles, order.title) === 'own' ? opened : undefined;
  const own = await ownPage(page, order.title);
  const fresh = own ? { ...toCard(own), href: order.href } : { title: order.title, facts: [], href: order.href };
  return save(context, { ...opened, order: fresh, own: fresh, trail: [], isFinished: false });
}

/** The turn's tab on that order, as the last steps left it, or else a new one. */
export async function openOrderTab(
  context: ToolContext,
  number: string,
  { isFresh = false, ...where }: Whereabouts & { isFresh?: boolean } = {},
): Promise<OrderTab> {
  const earlier = (await tabsOf(context)).find(([, { order }]) => isSameNumber(order.title, number));
  const kept = earlier && !isFresh && (await resumed(context, earlier[1]).catch(() => undefined));
  if (kept) return kept;
  if (earlier) await close(earlier);
  context.progress(`Opening order ${number}`);
  return withSpareTabs(context.signal, (spare) => open(context, number, spare, where)).catch((error) => {
    throw error instanceof SignedOutError ? new ToolError(`Order ${number} was not opened. ${EXPIRED}`) : error;
  });
}

/** Whose it is, how it stands and what it came to, in the page's own words. */
export function orderFacts({ title, facts, href }: Order): Fact[] {
  const isAmount = ({ value }: Fact): boolean => kindOf(value) === 'money';
  const chosen = [
    facts.find(({ label }) => kindUnder(label) === 'NAME') ?? facts.find(({ value }) => kindOf(value) === 'email'),
    facts.find(({ label }) => STATUS_WORD.test(fold(label))),
    facts.find((it) => TOTAL_WORD.test(fold(it.label)) && isAmount(it)) ??
      facts.find((it) => MONEY_WORD.test(fold(it.label)) && isAmount(it)),
  ];
  const note = chosen.flatMap((it) => it?.value.replaceAll('\n', ' ') ?? []).join(' · ');
  return [{ label: 'Order', value: title, href, note }];
}
