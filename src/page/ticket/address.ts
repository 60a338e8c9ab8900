// What a page's address and title say about it.
import { onlyShows } from '../recipe/link';
import { spaced } from '../sensitive/words';
import { mentions, namesOrder, says } from './words';

const STEPS_TO_AN_ID = 3;

const isTicketStep = says(['ticket', 'thread']);
const isMailStep = says(['mailbox']);
const hasTicketWord = mentions('ticket');

export interface Address {
  /** It is a helpdesk's: /tickets/12, tickets.php?id=12, ?TicketID=12. */
  isOfTickets: boolean;
  isOfMail: boolean;
  isOfOrders: boolean;
  /** The steps before the word for tickets, which tell two helpdesks or projects on one site apart. */
  desk: string;
  /** Whatever has a digit in it. */
  ids: string[];
  /** The one that follows the word for tickets. */
  ticketId: string | undefined;
  /** That, or a long code at its end, such as a mailbox gives a thread. */
  threadId: string | undefined;
}

export function readAddress({ pathname, search, hash, hostname }: URL | Location): Address {
  const steps = `${pathname}/${search}/${hash}`.split(/[/?#&;=]+/).filter(Boolean);
  const words = steps.map((step) => spaced(step.replace(/\.[a-z]{2,5}$/, '')));
  // "TicketID" and "ticket_view" are a program's names, but "phone-case" is a product's.
  const namesTickets = (word: string, at: number): boolean =>
    !isMailStep(word) &&
    (isTicketStep(word) || (/ticket/i.test(word) && !steps[at]?.includes('-') && hasTicketWord(word)));
  const [first, last] = [words.findIndex(namesTickets), words.findLastIndex(namesTickets)];
  const isId = (step: string): boolean => /\d/.test(step);
  const ticketId = first < 0 ? undefined : steps.slice(last + 1, last + 1 + STEPS_TO_AN_ID).find(isId);
  return {
    isOfTickets: first >= 0,
    isOfMail: [...words, hostname.split('.')[0] ?? ''].some(isMailStep),
    isOfOrders: words.slice(last + 1).some((word) => !word.includes(' ') && namesOrder(word) && !search.includes(word)),
    desk: first < 0 ? '' : steps.slice(0, Math.min(first, pathname.split('/').length - 2)).join('/'),
    ids: steps.filter(isId).map((step) => step.toLowerCase()),
    ticketId,
    threadId: ticketId ?? /\/((?=[^/]*[A-Z\d])[\w%=-]{16,})$/.exec(pathname + hash)?.[1],
  };
}

/** "Where is it? – Inbox (3) – Mail" has three. */
export const partsOfTitle = (): string[] => document.title.split(/\s+(?:[-–—·•|]|::)\s+/).map((part) => part.trim());

export const titleNamesMail = (): boolean => partsOfTitle().some((part) => isMailStep(part.replace(/\(\d+\)/, '')));

/** The address of a ticket that a link shows. On a helpdesk's own list, it need not say "ticket". */
export function ticketAt(link: Element, isOnDesk = false): URL | undefined {
  const url = URL.parse(link.getAttribute('href') ?? '', link.baseURI);
  if (!url || url.href === location.href || !onlyShows(url, new URL(location.href))) return undefined;
  const { ticketId, ids, isOfOrders } = readAddress(url);
  return !isOfOrders && (ticketId || (isOnDesk && ids.length > 0)) ? url : undefined;
}
