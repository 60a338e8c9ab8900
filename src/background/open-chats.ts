import { Conversation } from '../agent/conversation';
import { isRunning } from '../agent/log';
import { closeOrderTabs } from '../desk/order-pages/order-tab';
import { firstVersionId } from '../store/chat-versions';
import { deleteChat, readEntries, runningChatIds } from '../store/chats';
import { environmentFor } from './environment';
import { broadcast } from './events';
import { StoredJournal } from './journal';
import { setBusy } from './keep-alive';
import type { WorkerEvent } from './protocol';

const LIVE_INTERVAL_MS = 30;

interface OpenChat {
  journal: StoredJournal;
  conversation: Conversation;
}

interface Slot {
  loading: Promise<OpenChat>;
  chat?: OpenChat;
  users: number;
}

/** Chats are in memory only while they work, or hold entries that storage refused. */
const slots = new Map<string, Slot>();

async function load(chatId: string): Promise<OpenChat> {
  const journal = new StoredJournal(chatId, await readEntries(chatId));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const announce = (): void => {
    clearTimeout(timer);
    timer = undefined;
    broadcast({ type: 'live', chatId, live: conversation.live });
  };
  const conversation: Conversation = new Conversation(
    journal,
    () => environmentFor(chatId),
    () => {
      // Clearing cannot wait, or saved text would show twice.
      if (!conversation.live.text && !conversation.live.thinking) announce();
      else timer ??= setTimeout(announce, LIVE_INTERVAL_MS);
    },
  );
  return { journal, conversation };
}

async function release(chatId: string, slot: Slot): Promise<void> {
  await slot.chat?.conversation.settled;
  if (slot.chat && !isRunning(slot.chat.journal.entries)) void closeOrderTabs({ chatId });
  slot.users -= 1;
  if (slot.users === 0 && !slot.chat?.journal.hasUnsaved && slots.get(chatId) === slot) slots.delete(chatId);
  setBusy(slots.size > 0);
}

/** Gives `use` the one live copy of a chat, and keeps the worker awake until the chat has nothing left to do. */
export async function withChat<Result>(
  chatId: string,
  use: (chat: OpenChat) => Result | Promise<Result>,
): Promise<Result> {
  const slot = slots.get(chatId) ?? { loading: load(chatId), users: 0 };
  slots.set(chatId, slot);
  slot.users += 1;
  setBusy(true);
  try {
    slot.chat = await slot.loading;
    return await use(slot.chat);
  } finally {
    void release(chatId, slot);
  }
}

/** Ends the chat's turn and forgets it, so that it can be deleted. */
export async function closeChat(chatId: string): Promise<void> {
  if (!slots.has(chatId)) return;
  await withChat(chatId, async ({ conversation }) => {
    await conversation.stop();
    await conversation.settled;
    slots.delete(chatId);
  });
}

export function openChatIds(): string[] {
  return [...slots.keys()];
}

/** Tries again to store what storage refused, now that there may be room. */
export async function saveUnsaved(): Promise<void> {
  await Promise.all(openChatIds().map((chatId) => withChat(chatId, ({ journal }) => journal.append())));
}

export async function resumeTurns(): Promise<void> {
  const chatIds = await runningChatIds();
  await Promise.all(chatIds.map((chatId) => withChat(chatId, ({ conversation }) => conversation.resume())));
  setBusy(slots.size > 0);
}

/** What a window that has just connected cannot read from the store. */
export function unstoredState(): WorkerEvent[] {
  return [...slots].flatMap(([chatId, { chat }]): WorkerEvent[] =>
    chat ? [{ type: 'live', chatId, live: chat.conversation.live }, chat.journal.unsavedEvent] : [],
  );
}

/** Removes all its versions. */
export async function removeChat(chatId: string): Promise<void> {
  const open = openChatIds().filter((id) => firstVersionId(id) === firstVersionId(chatId));
  await Promise.all(open.map(closeChat));
  await deleteChat(chatId);
  broadcast({ type: 'changed' });
}
