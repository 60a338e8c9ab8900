import { addSpend, type Entry, NO_SPEND, type Spend, spendOf, textOf } from '../agent/log';
import { clip } from '../agent/text';
import { database } from './database';

export interface Chat {
  id: string;
  title: string;
  createdAt: number;
  updatedAt: number;
  /** How many entries it has. */
  length: number;
  spend: Spend;
  /** Set from sending until the turn ends. */
  runningSince?: number;
}

export const TITLE_LIMIT = 80;

const entriesOf = (chatId: string, from = 0, to = Infinity): IDBKeyRange =>
  IDBKeyRange.bound([chatId, from], [chatId, to], false, true);

function wordsOf(entry: Entry): string {
  if (entry.kind === 'user') return [entry.text, entry.selection ?? ''].join('\n').trim();
  if (entry.kind === 'assistant') return textOf(entry.shown ?? entry.content);
  const orders = entry.kind === 'result' && entry.card?.type === 'orders' ? entry.card.orders : [];
  return orders.flatMap(({ title, facts }) => [title, ...facts.map(({ value }) => value)]).join(' ');
}

function grown(chat: Chat, entries: readonly Entry[], now: number): Chat {
  const first = entries.find((entry) => entry.kind === 'user');
  const { runningSince, ...rest } = chat;
  return {
    ...rest,
    title: chat.title || (first ? clip(wordsOf(first).replace(/\s+/g, ' '), TITLE_LIMIT) : ''),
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
    const blank: Chat = { id: chatId, title: '', createdAt: now, updatedAt: now, length: 0, spend: NO_SPEND };
    const chat = (await tx.objectStore('chats').get(chatId)) ?? blank;
    await tx.objectStore('chats').put({ ...grown(chat, entries, now), ...details });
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

/** Most recently used first. */
export async function listChats(): Promise<Chat[]> {
  return (await (await database()).getAllFromIndex('chats', 'updatedAt')).reverse();
}

export async function runningChatIds(): Promise<string[]> {
  return (await database()).getAllKeysFromIndex('chats', 'runningSince');
}

export async function chatIdsUnusedSince(time: number): Promise<string[]> {
  return (await database()).getAllKeysFromIndex('chats', 'updatedAt', IDBKeyRange.upperBound(time));
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Chats whose title, messages or orders hold every word of the query, whatever the case or accents. */
export async function searchChats(query: string): Promise<Chat[]> {
  const { store } = (await database()).transaction('words');
  const [keys, texts, chats] = await Promise.all([store.getAllKeys(), store.getAll(), listChats()]);
  const said = new Map<string, string>();
  for (const [index, [chatId]] of keys.entries()) said.set(chatId, `${said.get(chatId) ?? ''}\n${texts[index]}`);
  const wanted = fold(query).split(/\s+/);
  return chats.filter(({ id, title }) => {
    const text = fold(title + (said.get(id) ?? ''));
    return wanted.every((word) => text.includes(word));
  });
}

export async function renameChat(chatId: string, title: string): Promise<void> {
  const tx = (await database()).transaction('chats', 'readwrite');
  const chat = await tx.store.get(chatId);
  await Promise.all([chat && tx.store.put({ ...chat, title: clip(title.trim(), TITLE_LIMIT) || chat.title }), tx.done]);
}

export async function deleteChat(chatId: string): Promise<void> {
  const tx = (await database()).transaction(['chats', 'entries', 'words'], 'readwrite');
  await Promise.all([
    tx.objectStore('chats').delete(chatId),
    tx.objectStore('entries').delete(entriesOf(chatId)),
    tx.objectStore('words').delete(entriesOf(chatId)),
    tx.done,
  ]);
}
