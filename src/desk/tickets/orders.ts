// The orders that a ticket names, and its sender's others.
import { squash } from '../../page/lexicon/fold';
import { mentionsIn } from '../../page/records/mentions';
import { IS_SAME, PERSON_KEYS, type PersonKey } from '../../services/shops/person';
import { mergeLookups } from '../order-pages/merge';
import { OPENED_UNASKED, openOrders } from '../order-pages/open-orders';
import type { FoundOrder, TabLookup } from '../orders/lookup';
import { type Tie, tieOf } from './buyer';
import type { Ticket } from './in-tab';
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

const hasOrders = ({ count }: TabLookup): boolean => count > 0;

/** By email, then by phone, then by name. Beside an order that is named, a sure "none" ends the search. */
async function sendersOrders(
  { sender }: Ticket,
  named: Promise<TabLookup[]>,
  search: (key: PersonKey, value: string) => Promise<TabLookup>,
): Promise<{ own: TabLookup[]; tried: PersonKey[] }> {
  const [own, tried]: [TabLookup[], PersonKey[]] = [[], []];
  for (const key of PERSON_KEYS.filter((each) => sender[each])) {
    const lookup = await search(key, sender[key] ?? '');
    tried.push(key);
    // That a list shows no emails is no news once the name has been found in it.
    if (hasOrders(lookup)) return { own: [lookup, ...own.filter(({ failed }) => failed?.length)], tried };
    own.push(lookup);
    if (lookup.searched.complete && (await named).some(hasOrders)) break;
  }
  return { own, tried };
}

export async function findOrders(ticket: Ticket, sources: Sources, signal: AbortSignal): Promise<TicketOrders> {
  if (sources.isEmpty)
    return { found: [], unmatched: [], tried: [], isNowhere: true, doubts: [], notes: [], grants: [] };
  const numbers = numbersIn(ticket);
  const naming = Promise.all(numbers.map((number) => sources.search('number', number, signal)));
  const { own, tried } = await sendersOrders(ticket, naming, (key, value) => sources.search(key, value, signal));
  const named = await naming;
  const namedCount = mergeLookups(named).orders.length;
  const all = mergeLookups([...named, ...own]);
  const { orders, doubts, notes, grants, failed } = await openOrders(all, OPENED_UNASKED, sources.spare, signal);

  const by = tried.at(-1) ?? 'email';
  const ownTitles = own.flatMap((lookup) => lookup.orders.map(({ title }) => title));
  const listed = orders.slice(0, MOST_LISTED).map((order, at): TicketOrder => {
    const tie = tieOf(ticket.sender, order);
    // One that the ticket does not name is no attempt on another's order, even if its email differs.
    if (at >= namedCount)
      return { order, foundBy: by, tie: by === 'email' ? by : tie === 'stranger' ? 'unknown' : tie };
    // A site may search by an email that its pages do not show.
    const isFoundByEmail = by === 'email' && tie !== 'stranger' && ownTitles.includes(order.title);
    return { order, foundBy: 'number', tie: isFoundByEmail ? 'email' : tie };
  });
  const sure = listed.filter(({ tie }) => tie === 'email').map(({ order }) => squash(order.title));
  // Beside the sender's own orders, a namesake's is noise, and so is another shop's of the same number.
  const isNoise = ({ order, foundBy, tie }: TicketOrder): boolean =>
    tie === 'stranger'
      ? sure.includes(squash(order.title))
      : foundBy !== 'number' && tie === 'unknown' && sure.length > 0 && tieOf(ticket.sender, order) === 'stranger';
  return {
    found: listed.filter((each) => !isNoise(each)),
    unmatched: numbers.filter((_, at) => named[at]?.count === 0),
    tried,
    isNowhere: false,
    doubts,
    notes: [
      ...(all.count > listed.length ? [`The first ${listed.length} of ${all.count} orders are listed.`] : []),
      ...notes,
    ],
    grants,
    failed,
  };
}
