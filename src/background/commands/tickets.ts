import browser from 'webextension-polyfill';
import { bindPage, findAgain, showsTheSame, ticketIn } from '../../desk/tickets/binding';
import { boundTicketOf, readQueue } from '../../desk/tickets/in-tab';
import { filledIn, orderForMacro } from '../../desk/tickets/macros';
import { ordersOutput } from '../../desk/tickets/orders-output';
import { ownTicket } from '../../desk/tickets/reading';
import { ordersOf } from '../../desk/tickets/recent-orders';
import type { BoundTab, Card } from '../../shared/card';
import type { Chat } from '../../store/database';
import { idOfTicket, newestChatOf, ticketName } from '../../store/ticket-chats';
import { VARIABLE } from '../../store/variables';
import { bindTab } from '../../tabs/access';
import { hasPanel } from '../events';
import { commandGroup } from '../protocol';
import { expiry } from '../retention';

export interface OpenTicket {
  id: string;
  name: string;
  sender: string;
  tab: BoundTab;
  newest?: Pick<Chat, 'id' | 'createdAt'>;
}

/** The ticket that a tab shows, if any. */
export interface Sight {
  ticket?: OpenTicket;
  /** It shows no ticket yet, but it is still loading. */
  isLoading?: boolean;
}

/** A page may draw its editor after it has loaded, and reads as no ticket until then. Request Tracker's does. */
const DRAWING_MS = 2000;
const lastSeen = new Map<number, { number?: string; at: number }>();

/** Whether a tab that shows no ticket is loading, or has only just stopped showing the one that its address names. */
async function isOnItsWay(tabId: number): Promise<boolean> {
  const [{ status, url = '' }, last] = [await browser.tabs.get(tabId), lastSeen.get(tabId)];
  if (last && status === 'loading') last.at = Date.now();
  const isNamed = last?.number !== undefined && url.split(/[^\w-]/).includes(last.number);
  return status === 'loading' || (isNamed && Date.now() - last.at < DRAWING_MS);
}

async function look(tabId: number): Promise<Sight> {
  const tab = await bindTab(tabId);
  const ticket = await ticketIn(tab);
  if (!ticket) return { isLoading: await isOnItsWay(tabId) };
  lastSeen.set(tabId, { number: ticket.number, at: Date.now() });
  const id = await idOfTicket(ticket);
  const { name, email, phone } = ticket.sender;
  const sender = [name, email, phone].filter(Boolean).join(' · ');
  return {
    ticket: {
      id,
      name: ticketName(ticket),
      sender,
      tab: { ...tab, ticket: boundTicketOf(ticket) },
      newest: await newestChatOf(id),
    },
  };
}

/** Where Insert writes. With a `doubt`, only once the user has confirmed it. */
export interface Destination {
  tab: BoundTab;
  doubt?: string;
}

async function destinationOf({ own, frontId }: { own?: BoundTab; frontId: number }): Promise<Destination> {
  if (own?.ticket) {
    const tab = await findAgain(own, frontId);
    if (tab !== own && !tab.hasMovedOn) return { tab };
    throw new Error(`This answer is for the ticket “${ticketName(own.ticket)}”. Open that ticket to insert it.`);
  }
  // An answer from an order's page may be meant for a mail, but another page of its own site may be another customer's.
  const tab = await bindPage(frontId);
  if (tab.ticket) return { tab, doubt: `This answer was not written for the ticket “${ticketName(tab.ticket)}”.` };
  const isElsewhere = own?.origin && own.origin === tab.origin && !showsTheSame(tab, own);
  return isElsewhere
    ? { tab, doubt: `This answer was written on another page${own.title ? `, “${own.title}”` : ''}.` }
    : { tab };
}

export default commandGroup('tickets', {
  look,
  destinationOf,
  expiry,
  countQueue: async (tabId: number): Promise<number> => (await readQueue(await bindTab(tabId))).length,

  async orders(tab: BoundTab): Promise<{ card: Card; grants?: string[] }> {
    const { card, grants } = ordersOutput(await ordersOf(await ownTicket(tab), false));
    return { card, grants };
  },

  /** A macro's text for a ticket, or for whatever page the tab shows, with the tab to insert it in. */
  async fillMacro({ text, tab }: { text: string; tab: BoundTab }): Promise<{ text: string; tab: BoundTab }> {
    const owners = [...text.matchAll(VARIABLE)].map(([, owner]) => owner?.toLowerCase());
    if (!tab.ticket && owners.length > 0) throw new Error('This macro has variables, so it needs an open ticket.');
    if (!tab.ticket) return { text, tab: await bindPage(tab.id) };
    const ticket = await ownTicket(tab);
    const order = owners.includes('order') ? orderForMacro((await ordersOf(ticket, true)).found) : undefined;
    return { text: filledIn(text, ticket, order), tab };
  },

  /** A new tab closes the popup, so it is opened again there. */
  async open({ url, windowId }: { url: string; windowId?: number }): Promise<void> {
    await browser.tabs.create({ url, windowId });
    if (!hasPanel(windowId)) await browser.action.openPopup().catch(() => {});
  },
});
