import { getChat, readEntries } from './chats';
import type { Chat } from './database';

export const FORMAT = 'tabclerk-chats';
export const VERSION = 1;

export async function exportChats(chatIds: readonly string[]): Promise<string> {
  const found = (await Promise.all(chatIds.map(getChat))).filter((chat): chat is Chat => chat !== undefined);
  const chats = await Promise.all(
    found.map(async ({ id, title, createdAt, updatedAt }) => ({
      id,
      title,
      createdAt,
      updatedAt,
      entries: await readEntries(id),
    })),
  );
  return JSON.stringify({ format: FORMAT, version: VERSION, chats });
}
