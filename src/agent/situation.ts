import type { BoundTab } from '../shared/card';
import type { Block } from './log';

/** The date and tabs go here, not in the system prompt, which must not change. Titles are page text, so they stay out. */
export function situation(tab: BoundTab | undefined, attached: BoundTab[] = []): Block {
  const host = ({ origin }: BoundTab): string => (origin ? new URL(origin).host : 'not readable');
  const facts = [
    `Today: ${new Date().toDateString()}`,
    tab && `Current tab: ${host(tab)}`,
    ...attached.map((each) => `Attached tab ${each.id}: ${host(each)}`),
  ];
  return { type: 'text', text: `<context>${facts.filter(Boolean).join('. ')}.</context>` };
}
