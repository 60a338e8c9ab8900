import { chatIdsUnusedSince } from '../store/chats';
import { retentionDays } from '../store/settings/chat';
import { removeChat } from './open-chats';

const DAY_MS = 86_400_000;

export async function removeExpiredChats(): Promise<void> {
  const days = await retentionDays.get();
  if (days === null) return;
  for (const chatId of await chatIdsUnusedSince(Date.now() - days * DAY_MS)) await removeChat(chatId);
}
