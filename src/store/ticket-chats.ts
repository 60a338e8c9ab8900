// A chat's id says whose it is: a ticket's chats, and their versions, all begin with that ticket's id.
import type { Chat } from './database';
import { database } from './database';
import { fingerprint } from './fingerprint';

const TICKET_ID = /^ticket-[\da-f]{32}/;

/** Undefined for a chat that belongs to no ticket. */
export function ticketIdOf(chatId: string): string | undefined {
  return TICKET_ID.exec(chatId)?.[0];
}

export function newChatId(ticketId: string | undefined): string {
  return (ticketId ? `${ticketId}.` : '') + crypto.randomUUID();
}

export async function idOfTicket({ key }: { key: string }): Promise<string> {
  return `ticket-${await fingerprint(key)}`;
}

export function ticketName({ number, subject }: { number?: string; subject: string }): string {
  return [number && `#${number.replace(/^#/, '')}`, subject].filter(Boolean).join(': ') || 'Ticket';
}

export async function newestChatOf(ticketId: string): Promise<Chat | undefined> {
  const chats = await (await database()).getAll('chats', IDBKeyRange.bound(ticketId, `${ticketId}\uffff`));
  return chats.sort((a, b) => b.createdAt - a.createdAt)[0];
}
