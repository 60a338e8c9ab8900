import { chatIdsUnusedSince } from '../store/chat-list';
import { retentionDays } from '../store/settings/chat';
import { removeChat } from './open-chats';

const DAY_MS = 86_400_000;

/** Chats last used before this time are not kept. */
export async function expiry(): Promise<number> {
  const days = await retentionDays.get();
  return days === null ? 0 : Date.now() - days * DAY_MS;
}

export async function removeExpiredChats(): Promise<void> {
  const time = await expiry();
  if (time > 0) for (const chatId of await chatIdsUnusedSince(time)) await removeChat(chatId);
}
