import { fold } from '../lexicon/fold';
import type { Topic } from '../lexicon/languages';
import { hasDigit, hasLetter } from '../lexicon/unicode';
import { vocabulary } from '../lexicon/vocabulary';

const LONGEST_LABEL = 40;

export type Test = (text: string) => boolean;

/** Whether a text holds a word of these topics. */
export function mentions(...topics: Topic[]): Test {
  const words = vocabulary(...topics);
  return (text) => words.test(fold(text));
}

/** Whether a text says that and no more: "Write a reply", but not "Reply by Friday". */
export function says(topics: Topic[], besides: Topic[] = []): Test {
  const [has, all] = [mentions(...topics), vocabulary(...topics, ...besides)];
  return (text) =>
    text.length <= LONGEST_LABEL && has(text) && !hasDigit(text) && !hasLetter(all.replace(fold(text), () => ''));
}

export const namesOrder = mentions('order');
export const isSubjectLabel = says(['subject']);
export const isRequesterLabel = says(['requester'], ['name', 'replyFiller']);
export const isFromLabel = says(['from']);
export const isToLabel = says(['to']);
export const isCustomerLabel = says(['customer'], ['name', 'replyFiller']);

const LONGEST_LINE = 300;

/** A few words, a number, and then an end, a sign or a capital: "Ticket #12: Late", but not "Ticket 12 was closed". */
const NUMBERED =
  /^([^\d#]{0,40}?)(#\s?|(?<![A-Za-z]))((?:[A-Z]{1,10}-?)?\d[A-Z\d]*(?:-[A-Z\d]+)*)(?:$|\s*[:：,)\]–—·•|-]\s*|\s+(?![a-zß-ÿ]))(.*)$/;

const namesMailbox = mentions('mailbox');
const isTicketWord = says(['ticket', 'thread'], ['number']);
export function numberIn(line: string): { text: string; lead: string; isMarked: boolean; rest: string } | undefined {
  const [, lead = '', mark, text, rest = ''] = (line.length <= LONGEST_LINE && NUMBERED.exec(line)) || [];
  return text ? { text, lead, isMarked: Boolean(mark), rest: rest.replace(/^\((.*)\)$/, '$1') } : undefined;
}

/** "Update ticket" and "Ticket no." do. */
export const endsInTicketWord = (lead: string): boolean =>
  // "Inbox 12" and "Conversation (3)" are counts.
  !namesMailbox(lead) &&
  !lead.endsWith('(') &&
  [1, 2].some((count) => isTicketWord(lead.trim().split(' ').slice(-count).join(' ')));
