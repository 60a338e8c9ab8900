import type { Fact } from '../shared/card';
import type { Action } from './database';

/** That a service answered does not mean that it succeeded, so its own status is given where it gave one. */
export function outcomeOf({ outcome, detail }: Action): string {
  if (outcome !== 'returned') return outcome;
  return /^\{"status":"([a-z_ ]{1,20})"/.exec(detail)?.[1] ?? 'answered';
}

export const isDone = (action: Action): boolean => ['succeeded', 'answered'].includes(outcomeOf(action));

/** Version 0.1.0 logged no `about`, and its refunds have these two facts. */
export function subjectOf({ tool, preview: { about, facts } }: Action): { order?: string; amount?: string } {
  if (about || tool !== 'issue_refund') return about ?? {};
  const [order, amount] = ['Order', 'Amount'].map((name) => facts.find(({ label }) => label === name)?.value);
  return { order, amount };
}

export function ticketOf({ ticket }: Pick<Action, 'ticket'>): string | undefined {
  return ticket && (ticket.number ? `#${ticket.number.replace(/^#/, '')}` : `“${ticket.subject}”`);
}

/** "Refunded 19.99 USD on order #1042, from ticket #7." What is not known to be done keeps the words that were approved. */
export function sentenceOf(action: Action): string {
  const { title, about } = action.preview;
  const what = ((isDone(action) && about?.done) || title).replace(/\.$/, '');
  const { order, amount } = subjectOf(action);
  const ticket = ticketOf(action);
  const parts = [
    what,
    order && !what.includes(order) && `on order ${order}`,
    amount && !what.includes(amount) && `for ${amount}`,
    ticket && `from ticket ${ticket}`,
  ];
  return `${parts.filter(Boolean).join(', ')}.`;
}

/** All that the approval card said. */
export function approvedOf({ preview: { warning, facts, text, rest = [] } }: Action): string[] {
  const line = ({ label, value, was, note }: Fact): string =>
    `${label}: ${was === undefined ? '' : `${was || 'empty'} → `}${value}${note ? ` (${note})` : ''}`;
  return [warning && `Warning: ${warning}`, ...facts.map(line), text, ...rest.map(line)].flatMap((each) => each || []);
}

/** A string with the colon that makes it a name, or another of JSON's values. */
const JSON_PART = /"((?:[^"\\]|\\.)*)(?:"(:)?|\\?$)|-?\d[\d.e+-]*|true|false/g;

/** What came back, as lines of words. A long answer was cut when it was logged, so it may not parse. */
export function answerOf({ detail }: Action): string[] {
  if (!/^(\{"|\[[{"])/.test(detail)) return detail ? [detail] : [];
  const lines = new Map<string, string[]>();
  let name = 'Answer';
  for (const [part, quoted, colon] of detail.matchAll(JSON_PART)) {
    const text = quoted?.replace(/\\(.)/g, (_, mark) => ('nrt'.includes(mark) ? ' ' : mark)) ?? part;
    if (colon) name = text.charAt(0).toUpperCase() + text.slice(1).replaceAll('_', ' ');
    else lines.set(name, [...(lines.get(name) ?? []), { true: 'yes', false: 'no' }[part] ?? text]);
  }
  // Advice is written for the model.
  return [...lines].filter(([label]) => label !== 'Advice').map(([label, values]) => `${label}: ${values.join(', ')}`);
}
