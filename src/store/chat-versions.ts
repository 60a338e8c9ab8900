import type { Chat } from './database';
import { database } from './database';

/** Each version of a chat is a log of its own. Its id is the first version's, this mark, and a random part. */
const MARK = '~';

export function firstVersionId(chatId: string): string {
  return chatId.split(MARK)[0] ?? chatId;
}

export function newVersionId(chatId: string): string {
  return firstVersionId(chatId) + MARK + crypto.randomUUID();
}

/** Every stored version of the chat that this one belongs to, oldest first. */
export async function versionsOf(chatId: string): Promise<Chat[]> {
  const first = firstVersionId(chatId);
  const near = await (await database()).getAll('chats', IDBKeyRange.bound(first, `${first}${MARK}\uffff`));
  return near.filter(({ id }) => firstVersionId(id) === first).sort((a, b) => a.createdAt - b.createdAt);
}
