import { addSpend, type Entry, NO_SPEND, spendOf, textOf, type UserEntry } from '../agent/log';
import { clip } from '../shared/text';
import { firstVersionId, versionsOf } from './chat-versions';
import type { Chat } from './database';
import { database } from './database';
import { ticketIdOf, ticketName } from './ticket-chats';

export const TITLE_LIMIT = 80;

const entriesOf = (chatId: string, from = 0, to = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([chatId, from], [chatId, to], false, true);

function wordsOf(entry: Entry): string {
  if (entry.kind === 'user') return [entry.text, entry.selection ?? ''].join('\n').trim();
  if (entry.kind === 'assistant') return textOf(entry.shown ?? entry.content);
  const orders = entry.kind === 'result' && entry.card?.type === 'orders' ? entry.card.orders : [];
  return orders.flatMap(({ title, facts }) => [title, ...facts.map(({ value }) => value)]).join(' ');
}

/** A ticket's further chats are told apart by their first words. */
function nameOf(chatId: string, first: UserEntry): string {
  const ticket = first.tab?.ticket;
  if (!ticket) return wordsOf(first);
  return chatId === ticketIdOf(chatId) ? ticketName(ticket) : `${ticketName(ticket)} · ${wordsOf(first)}`;
}

function grown(chat: Chat, entries: readonly Entry[], now: number): Chat {
  const first = entries.find((entry) => entry.kind === 'user');
  const { runningSince, ...rest } = chat;
  return {
    ...rest,
    title: chat.title || (first ? clip(nameOf(chat.id, first).replace(/\s+/g, ' '), TITLE_LIMIT) : ''),
    updatedAt: now,
    length: chat.length + entries.length,
    spend: addSpend(chat.spend, spendOf(entries)),
    ...(entries.at(-1)?.kind !== 'end' && { runningSince: runningSince ?? now }),
  };
}

/** Adds all the entries or none, and makes the chat if it is new. `details` overrides what would be derived. */
export async function appendEntries(
  chatId: string,
  entries: readonly Entry[],
  details: Partial<Pick<Chat, 'title' | 'createdAt' | 'updatedAt'>> = {},
): Promise<void> {
  const tx = (await database()).transaction(['chats', 'entries', 'words'], 'readwrite');
  const write = async (): Promise<void> => {
    const now = Date.now();
    const chats = tx.objectStore('chats');
    const chat = (await chats.get(chatId)) ?? {
      id: chatId,
      title: (await chats.get(firstVersionId(chatId)))?.title ?? '',
      createdAt: now,
      updatedAt: now,
      length: 0,
      spend: NO_SPEND,
    };
    await chats.put({ ...grown(chat, entries, now), ...details });
    for (const [offset, entry] of entries.entries()) {
      const key: [string, number] = [chatId, chat.length + offset];
      const words = wordsOf(entry);
      await tx.objectStore('entries').add(entry, key);
      if (words) await tx.objectStore('words').add(words, key);
    }
  };
  // A request that throws, unlike one that fails, would leave the others to commit.
  const abort = (error: unknown): never => {
    if (!tx.error) tx.abort();
    throw error;
  };
  await Promise.all([write().catch(abort), tx.done]);
}

export async function getChat(chatId: string): Promise<Chat | undefined> {
  return (await database()).get('chats', chatId);
}

/** Entries from index `from` up to, not including, `to`. */
export async function readEntries(chatId: string, from = 0, to = Infinity): Promise<Entry[]> {
  return from < to ? (await database()).getAll('entries', entriesOf(chatId, from, to)) : [];
}

export async function runningChatIds(): Promise<string[]> {
  return (await database()).getAllKeysFromIndex('chats', 'runningSince');
}

/** Renames all its versions. */
export async function renameChat(chatId: string, title: string): Promise<void> {
  const versions = await versionsOf(chatId);
  const tx = (await database()).transaction('chats', 'readwrite');
  const rename = async ({ id }: Chat): Promise<unknown> => {
    const chat = await tx.store.get(id);
    return chat && tx.store.put({ ...chat, title: clip(title.trim(), TITLE_LIMIT) || chat.title });
  };
  await Promise.all([...versions.map(rename), tx.done]);
}

/** Deletes all its versions. */
export async function deleteChat(chatId: string): Promise<void> {
  const versions = await versionsOf(chatId);
  const tx = (await database()).transaction(['chats', 'entries', 'words'], 'readwrite');
  await Promise.all([
    ...versions.flatMap(({ id }) => [
      tx.objectStore('chats').delete(id),
      tx.objectStore('entries').delete(entriesOf(id)),
      tx.objectStore('words').delete(entriesOf(id)),
    ]),
    tx.done,
  ]);
}
