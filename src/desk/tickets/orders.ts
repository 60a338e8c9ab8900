// The orders that a ticket names, and its sender's others.
import { squash } from '../../page/lexicon/fold';
import { mentionsIn } from '../../page/records/mentions';
import { IS_SAME, PERSON_KEYS, type PersonKey } from '../../services/shops/person';
import type { FoundOrder, TabLookup } from '../../tabs/orders';
import type { Ticket } from '../../tabs/ticket';
import { mergeLookups } from '../order-pages/merge';
import { OPENED_UNASKED, openOrders } from '../order-pages/open-orders';
import { type Tie, tieOf } from './buyer';
import { textOfTicket } from './reading';
import type { Sources } from './sources';

const MOST_NUMBERS = 4;
const MOST_LISTED = 10;

export interface TicketOrder {
  order: FoundOrder;
  foundBy: PersonKey | 'number';
  tie: Tie;
}

export interface TicketOrders extends Pick<TabLookup, 'doubts' | 'notes' | 'grants' | 'failed'> {
  /** Those that the ticket names come first. */
  found: TicketOrder[];
  /** Numbers in the ticket that no order was found for. */
  unmatched: string[];
  /** What the sender was searched for by. */
  tried: PersonKey[];
  /** No site is saved and no shop is connected. */
  isNowhere: boolean;
}

export function numbersIn(ticket: Ticket): string[] {
  const { number = '', sender } = ticket;
  const isOther = (code: string): boolean =>
    code.includes('@') || squash(code) === squash(number) || IS_SAME.phone(code, sender.phone ?? '');
  return mentionsIn(textOfTicket(ticket))
    .filter((code) => !isOther(code))
    .slice(0, MOST_NUMBERS);
}

export async function findOrders(ticket: Ticket, sources: Sources, signal: AbortSignal): Promise<TicketOrders> {
  if (sources.isEmpty) return { found: [], unmatched: [], tried: [], isNowhere: true, doubts: [], notes: [], grants: [] };
  const { sender } = ticket;
  const numbers = numbersIn(ticket);
  const tried: PersonKey[] = [];
  const search = (key: PersonKey): Promise<TabLookup> => {
    tried.push(key);
    return sources.search(key, sender[key] ?? '', signal);
  };
  const [own, named] = await Promise.all([
    Promise.all(sender.email ? [search('email')] : []),
    Promise.all(numbers.map((number) => sources.search('number', number, signal))),
  ]);
  for (const key of PERSON_KEYS) {
    const hasAny = [...named, ...own].some(({ count }) => count > 0);
    if (!hasAny && sender[key] && !tried.includes(key)) own.push(await search(key));
  }

  const namedCount = mergeLookups(named).orders.length;
  const all = mergeLookups([...named, ...own]);
  const { orders, doubts, notes, grants, failed } = await openOrders(all, OPENED_UNASKED, sources.spare, signal);
  const ownTitles = own.flatMap((lookup) => lookup.orders.map(({ title }) => title));
  const by = tried.at(-1) ?? 'email';
  const found = orders.slice(0, MOST_LISTED).map((order, at): TicketOrder => {
    if (at >= namedCount) return { order, foundBy: by, tie: by };
    const tie = tieOf(sender, order);
    // A site may search by an email that its pages do not show.
    return { order, foundBy: 'number', tie: tie !== 'stranger' && ownTitles.includes(order.title) ? by : tie };
  });
  // Two shops may each have an order of that number, and the sender means their own.
  const hasOwnTwin = ({ order }: TicketOrder): boolean =>
    found.some((other) => other.tie === 'email' && squash(other.order.title) === squash(order.title));
  return {
    found: found.filter((each) => each.tie !== 'stranger' || !hasOwnTwin(each)),
    unmatched: numbers.filter((_, at) => named[at]?.count === 0),
    tried,
    isNowhere: false,
    doubts,
    notes: [...(all.count > found.length ? [`${found.length} of ${all.count} orders are listed.`] : []), ...notes],
    grants,
    failed,
  };
}
