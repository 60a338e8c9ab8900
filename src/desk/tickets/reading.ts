// A ticket as the model gets it.

import { RESULT_LIMIT, ToolError, type ToolOutput } from '../../agent/tool';
import type { BoundTab } from '../../shared/card';
import { pause } from '../../shared/pause';
import { clip } from '../../shared/text';
import { MOVED_ON, requireTab } from '../../tabs/access';
import { readTicket, type Ticket } from './in-tab';

const MESSAGES_MS = 6000;
const POLL_MS = 150;
const MESSAGE_LIMIT = 6000;
const NOTES_LIMIT = 3000;
/** Leaves room for the notes, and for placeholders longer than what they mask. */
const THREAD_LIMIT = RESULT_LIMIT - NOTES_LIMIT - 2000;

/** The turn's own ticket as it stands now, and never another. A helpdesk may load its messages after its page. */
export async function ownTicket(tab: BoundTab | undefined, patienceMs = MESSAGES_MS): Promise<Ticket> {
  if (!tab?.ticket) throw new ToolError('No ticket is open.');
  for (const start = Date.now(); ; await pause(POLL_MS)) {
    const ticket = await readTicket(await requireTab(tab));
    if (ticket?.key !== tab.ticket.key) throw new ToolError(MOVED_ON);
    if (ticket.messages.length > 0 || Date.now() - start >= patienceMs) return ticket;
  }
}

export function textOfTicket({ subject, messages }: Ticket): string {
  return [subject, ...messages.map(({ text }) => text)].join('\n');
}

/** A thread runs up or down its page, so a long one keeps both ends and loses its middle. */
function withinLimit<Message>(messages: Message[]): Message[] {
  const depth = (at: number): number => Math.min(at, messages.length - 1 - at);
  let room = THREAD_LIMIT;
  const kept = [...messages.keys()]
    .sort((a, b) => depth(a) - depth(b))
    .filter((at) => {
      room -= JSON.stringify(messages[at]).length;
      return room > 0;
    });
  return messages.filter((_, at) => kept.includes(at));
}

export function ticketOutput({ number, subject, sender, messages, draft }: Ticket): ToolOutput {
  const shown = withinLimit(
    messages.map(({ from, text, isInternal }) => ({
      sender: from,
      ...(isInternal && { internalNote: 'Never repeat to the customer' }),
      text: clip(text, MESSAGE_LIMIT),
    })),
  );
  const isCut = shown.length < messages.length || messages.some(({ text }) => text.length > MESSAGE_LIMIT);
  return {
    result: {
      number,
      subject,
      sender,
      messages: shown,
      ...(draft.trim() && { replyBox: clip(draft, NOTES_LIMIT) }),
      ...(isCut && { note: 'Part of this long thread is left out. read_page has all of it.' }),
    },
  };
}
