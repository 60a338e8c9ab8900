import { firstVersionId } from './chat-versions';
import type { Chat } from './database';
import { database } from './database';

/** One version of a chat, standing for them all. It counts as running if any is. */
export interface ListedChat extends Chat {
  versionIds: string[];
}

/** Most recently used first, each as the latest of its versions that is wanted. */
export async function listChats(isWanted: (version: Chat) => boolean = () => true): Promise<ListedChat[]> {
  const all = (await (await database()).getAllFromIndex('chats', 'updatedAt')).reverse();
  const chats = new Map<string, Chat[]>();
  for (const version of all) {
    const first = firstVersionId(version.id);
    chats.set(first, [...(chats.get(first) ?? []), version]);
  }
  return [...chats.values()].flatMap((versions) => {
    const shown = versions.find(isWanted);
    const runningSince = versions.find((version) => version.runningSince)?.runningSince;
    return shown ? { ...shown, runningSince, versionIds: versions.map(({ id }) => id) } : [];
  });
}

export async function chatIdsUnusedSince(time: number): Promise<string[]> {
  return (await listChats()).filter(({ updatedAt }) => updatedAt <= time).map(({ id }) => id);
}

const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Chats whose title, messages or orders hold every word of the query, whatever the case or accents. */
export async function searchChats(query: string): Promise<ListedChat[]> {
  const { store } = (await database()).transaction('words');
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const said = new Map<string, string>();
  for (const [index, [chatId]] of keys.entries()) said.set(chatId, `${said.get(chatId) ?? ''}\n${texts[index]}`);
  const wanted = fold(query).split(/\s+/);
  return listChats(({ id, title }) => {
    const text = fold(title + (said.get(id) ?? ''));
    return wanted.every((word) => text.includes(word));
  });
}
