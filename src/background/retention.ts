import { chatIdsUnusedSince } from '../store/chats';
import { retentionDays } from '../store/settings/chat';
import { removeChat } from './open-chats';

const DAY_MS = 86_400_000;

/** Chats last used before this time are not kept. */
export async function expiry(): Promise<number> {
  const days = await retentionDays.get();
  return days === null ? 0 : Date.now() - days * DAY_MS;
}

export async function removeExpiredChats(): Promise<void> {
  for (const chatId of await chatIdsUnusedSince(await expiry())) await removeChat(chatId);
}
