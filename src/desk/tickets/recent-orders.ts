// The search that began when the ticket was opened also serves its draft.
import { squash } from '../../page/lexicon/fold';
import type { Ticket } from './in-tab';
import { findOrders, numbersIn, type TicketOrders } from './orders';
import { withSources } from './sources';

export const SEARCH_MS = 25_000;
const FRESH_MS = 120_000;

const searches = new Map<string, { orders: Promise<TicketOrders>; isDone: boolean }>();

const confirmed = new Map<string, string[]>();

/** The numbers of the orders that a ticket's last search tied to its sender's email. */
export const confirmedFor = (ticketKey: string): string[] => confirmed.get(ticketKey) ?? [];

/** A change may have touched any order. */
export function forgetOrders(): void {
  searches.clear();
}

/** Joins a search that is under way. With `mayBeOld`, one from the last two minutes will do too. */
export function ordersOf(ticket: Ticket, mayBeOld: boolean): Promise<TicketOrders> {
  const key = JSON.stringify([ticket.key, ticket.sender, numbersIn(ticket)]);
  const known = searches.get(key);
  if (known && (mayBeOld || !known.isDone)) return known.orders;

  const signal = AbortSignal.timeout(SEARCH_MS);
  const search = { orders: withSources(signal, (sources) => findOrders(ticket, sources, signal)), isDone: false };
  searches.set(key, search);
  const forget = (): unknown => searches.get(key) === search && searches.delete(key);
  search.orders.then(({ found, isNowhere, failed = [], grants }) => {
    search.isDone = true;
    confirmed.set(
      ticket.key,
      found.flatMap(({ order, tie }) => (tie === 'email' ? squash(order.title) : [])),
    );
    // The user may be about to sign in, allow the site or save it.
    if (isNowhere || failed.length + grants.length > 0) forget();
    else setTimeout(forget, FRESH_MS);
  }, forget);
  return search.orders;
}
