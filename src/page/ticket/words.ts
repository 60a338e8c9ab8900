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

export const namesTicket = mentions('ticket', 'thread');
export const namesOrder = mentions('order');
export const isSubjectLabel = says(['subject']);
export const isRequesterLabel = says(['requester'], ['name', 'replyFiller']);
export const isFromLabel = says(['from']);
export const isToLabel = says(['to']);
export const isCustomerLabel = says(['customer'], ['name', 'replyFiller']);
