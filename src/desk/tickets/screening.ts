// In a ticket's chat, every order that is looked up is held against the sender, as the ticket's own orders are.
import { withoutFreeText } from '../../page/check/doubts';
import { squash } from '../../page/lexicon/fold';
import { IS_SAME, notTheBuyer } from '../../services/shops/person';
import type { BoundTab, Order } from '../../shared/card';
import type { FoundOrder } from '../orders/lookup';
import { type Tie, tieOf } from './buyer';
import { impersonal, isInDoubt, unconfirmed, WITHHELD } from './orders-output';
import { confirmedFor } from './recent-orders';

export interface Screened {
  /** The orders as the model may know them, in the same places. */
  told: FoundOrder[];
  /** For the user and the model alike. */
  warnings: string[];
  notes: string[];
}

/** Away from tickets there is nobody to keep an order from. */
export function isSendersOwn(tab: BoundTab | undefined, query: string): boolean {
  const email = tab?.ticket?.sender?.email;
  return !tab?.ticket || (email !== undefined && IS_SAME.email(email, query.trim()));
}

export function tieIn(tab: BoundTab | undefined, order: FoundOrder, query: string): Tie {
  if (!tab?.ticket) return 'email';
  const tie = tieOf(tab.ticket.sender ?? {}, { ...order, details: order.details ?? order.text });
  // A site may search by an email that its pages do not show.
  const isFoundByEmail = isSendersOwn(tab, query) || confirmedFor(tab.ticket.key).includes(squash(order.title));
  return isFoundByEmail && tie !== 'stranger' ? 'email' : tie;
}

export function screened(orders: FoundOrder[], tab: BoundTab | undefined, query = ''): Screened {
  const tied = orders.map((order) => ({ order, tie: tieIn(tab, order, query) }));
  const told = tied.map(({ order, tie }): FoundOrder => {
    const { title, source } = order;
    if (tie !== 'stranger') return isInDoubt({ tie }) ? { ...impersonal(order), source } : order;
    const facts = [
      { label: 'Order', value: title },
      { label: 'warning', value: `${notTheBuyer(title)} ${WITHHELD}` },
    ];
    return { title, source, facts };
  });
  const strangers = tied.flatMap(({ order, tie }) => (tie === 'stranger' ? order.title : []));
  const doubtful = tied.filter(isInDoubt).map(({ order }) => order.title);
  return {
    told,
    warnings: strangers.length > 0 ? [notTheBuyer(strangers.join(', '))] : [],
    notes: doubtful.length > 0 ? [unconfirmed(doubtful.join(', '))] : [],
  };
}

export const screenedDoubts = (doubts: string[], tab: BoundTab | undefined): string[] =>
  tab?.ticket ? doubts.map(withoutFreeText) : doubts;

export const strangerWarning = (order: Order, tab: BoundTab | undefined): string | undefined =>
  screened([order], tab).warnings[0];
