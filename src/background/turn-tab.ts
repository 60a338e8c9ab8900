import { lastOf } from '../agent/log';
import { bindPage, findAgain } from '../desk/tickets/binding';
import type { BoundTab } from '../shared/card';
import { readEntries } from '../store/chats';
import { idOfTicket, ticketIdOf } from '../store/ticket-chats';

/** The tab for a turn in this chat. Whatever a window believed, a chat is never bound to a ticket that is not its own. */
export async function tabForTurn(chatId: string, wanted: BoundTab | undefined): Promise<BoundTab | undefined> {
  const owner = ticketIdOf(chatId);
  if (owner === (wanted?.ticket && (await idOfTicket(wanted.ticket)))) return wanted;
  if (!owner) return wanted && { id: wanted.id, origin: wanted.origin, hasMovedOn: true };
  const own = lastOf(await readEntries(chatId), 'user')?.tab;
  if (!own) throw new Error('The tab no longer shows this ticket, so nothing was sent.');
  return findAgain(own, undefined);
}

/** The tab for a message that is asked again. One that could not be read then has nothing to hold to. */
export async function tabToRepeatIn(
  then: BoundTab | undefined,
  frontId: number | undefined,
): Promise<BoundTab | undefined> {
  if (then?.origin) return findAgain(then, frontId);
  return frontId === undefined ? then : bindPage(frontId);
}
