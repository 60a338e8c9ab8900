// Which ticket and page a turn is about, and whether its tab still shows them.
import browser from 'webextension-polyfill';
import type { BoundTab } from '../../shared/card';
import { pageOf } from '../../store/fingerprint';
import { bindTab } from '../../tabs/access';
import { bounded } from '../order-pages/bounded';
import { boundTicketOf, readTicket, type Ticket } from './in-tab';

/** A page that is held up by a dialog never answers. */
const PATIENCE_MS = 3000;

async function pageIn(tabId: number): Promise<string | undefined> {
  const url = (await browser.tabs.get(tabId).catch(() => undefined))?.url;
  return url && pageOf(url);
}

export function ticketIn(tab: BoundTab): Promise<Ticket | undefined> {
  return bounded(readTicket(tab), AbortSignal.timeout(PATIENCE_MS), 0).catch(() => undefined);
}

/** Fixes a tab with the page and the ticket that it shows now. */
export async function bindPage(tabId: number): Promise<BoundTab> {
  const tab = await bindTab(tabId);
  if (!tab.origin) return tab;
  const [page, ticket] = await Promise.all([pageIn(tabId), ticketIn(tab)]);
  return { ...tab, page, ...(ticket && { ticket: boundTicketOf(ticket) }) };
}

/** One ticket has several pages. Chats from before pages were noted have only a title to go by. */
export function showsTheSame(now: BoundTab, then: BoundTab): boolean {
  if (now.origin !== then.origin || now.ticket?.key !== then.ticket?.key) return false;
  return Boolean(then.ticket) || (then.page ? now.page === then.page : now.title === then.title);
}

/** An earlier turn's ticket or page, in the front tab or else in its own. With neither, no tool may use the tab. */
export async function findAgain(then: BoundTab, frontId: number | undefined): Promise<BoundTab> {
  const front = frontId === undefined ? undefined : await bindPage(frontId);
  if (front && showsTheSame(front, then)) return front;
  const own = front?.id === then.id ? front : await bindPage(then.id);
  if (showsTheSame(own, then)) return own;
  // A tab that has closed or left its site is refused in words of its own.
  return own.origin === then.origin ? { ...then, hasMovedOn: true } : then;
}

interface Leeway {
  /** The user attached it, so it must stay on its page. */
  isAttached: boolean;
  /** The turn has changed something, and may have led the tab away itself. */
  hasActed: boolean;
  /** A ticket may have opened with no change of address. Finding out costs a reading of the page. */
  isThorough: boolean;
}

/** Whether the tab now shows what its turn must not see. No turn follows it from one ticket to another. */
export async function hasMovedOn(tab: BoundTab, { isAttached, hasActed, isThorough }: Leeway): Promise<boolean> {
  if (tab.hasMovedOn) return true;
  if (!tab.ticket) {
    if (!tab.page || (hasActed && !isAttached)) return false;
    const isElsewhere = tab.page !== (await pageIn(tab.id));
    if (isElsewhere ? isAttached : !isThorough) return isElsewhere;
  }
  const now = await ticketIn(tab);
  return now ? now.key !== tab.ticket?.key : Boolean(tab.ticket) && (isAttached || !hasActed);
}
