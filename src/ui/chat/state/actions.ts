import { batch } from '@preact/signals';
import type chatCommands from '../../../background/commands/chat';
import { MESSAGE_LIMIT } from '../../../background/protocol';
import { requestGrant } from '../../../store/grants';
import { newChatId, ticketIdOf } from '../../../store/ticket-chats';
import { remote } from '../../worker';
import { type Draft, draft, draftOn, hasContent, setDraft } from './draft';
import { focusMessage, toast } from './screen';
import { chatId, chooseChat, isBusy, length, refresh, starting, tail } from './session';
import { shelf } from './shelf';
import { activeTab, activeTabId } from './tab';
import { looking, openTicket } from './ticket';

export const chat = remote<typeof chatCommands>('chat');

export function openChat(id: string): void {
  batch(() => {
    chooseChat(id);
    shelf.value = ticketIdOf(id);
  });
  toast.value = undefined;
  focusMessage();
}

/** On a ticket, the new chat is that ticket's too. */
export async function newChat(): Promise<void> {
  if (looking) await looking;
  openChat(newChatId(openTicket.value?.id));
}

let lastStart: Promise<unknown> = Promise.resolve();

/** The chat is busy from this moment, without waiting for the worker. `command` may name another chat to move to. */
export async function startTurn(command: () => Promise<unknown>, message?: Draft): Promise<void> {
  let start = { chatId: chatId.value, length: tail.value ? length.value : Infinity, message };
  starting.value = start;
  toast.value = undefined;
  try {
    const sent = command();
    lastStart = sent.catch(() => {});
    const movedTo = await sent;
    if (typeof movedTo === 'string') {
      start = { chatId: movedTo, length: 0, message };
      batch(() => {
        starting.value = start;
        chooseChat(movedTo);
      });
      focusMessage();
    }
    await refresh();
  } finally {
    if (starting.value === start) starting.value = undefined;
  }
}

/** A Stop that overtook its message would find nothing to stop. */
export async function stop(): Promise<void> {
  const id = chatId.value;
  const movedTo = starting.value && (await lastStart);
  await chat.stop(typeof movedTo === 'string' ? movedTo : id);
}

/** Sends this and nothing else. The draft stays as it is. */
export function sendMessage(message: Draft): Promise<void> {
  const { text, selection, tabs, files = [] } = message;
  const command = async (): Promise<void> =>
    chat.send({
      chatId: chatId.value,
      text,
      selection,
      tabId: await activeTabId(),
      attachedTabIds: tabs?.map(({ id }) => id),
      attachments: await Promise.all(files.map(async (file) => (await import('./draft-files')).readFile(file))),
    });
  return startTurn(command, message);
}

/** Sends `text` with whatever the draft quotes or attaches, and puts it all back if the worker refuses. */
export async function send(prompt?: string): Promise<void> {
  const typed = draft.value.text;
  if (looking) await looking;
  if (draft.value.tabs?.length) await (await import('./attached-tabs')).detachUnreadableTabs();
  const [ticketId, before] = [shelf.value, draft.value];
  // Otherwise the tab has turned to another ticket meanwhile, and this is that one's draft.
  if (!before.text.endsWith(typed) && !before.text.startsWith(typed)) return;
  const text = prompt ?? before.text;
  const message = { ...before, text: text.trim() };
  const { selection, files = [] } = before;
  if (isBusy.value || !hasContent(message)) return;
  if (new Blob([message.text, selection ?? '']).size > MESSAGE_LIMIT) {
    throw new Error('This message is over the 1 MB limit. Shorten it, or send it in parts.');
  }
  const isTyped = text === before.text;
  setDraft(ticketId, { text: isTyped ? '' : before.text });
  try {
    await sendMessage(message);
  } catch (error) {
    const restored = [isTyped && before.text, draftOn(ticketId).text].filter(Boolean).join('\n');
    setDraft(ticketId, { ...before, text: restored });
    throw error;
  }
  await Promise.all(files.map(async (file) => (await import('./draft-files')).dropFile(file)));
}

export function retry(): Promise<void> {
  return startTurn(() => chat.retry(chatId.value));
}

/** Asks again from the message at `index`, in a new version of the chat. */
export function resend(index: number, text: string): Promise<void> {
  return startTurn(async () => chat.resend({ chatId: chatId.value, index, text, tabId: await activeTabId() }));
}

/** The browser's prompt closes the popup, so the worker is told first what to wait for. */
export async function grant(origins: string[]): Promise<void> {
  chat.expectGrant({ chatId: chatId.value, origins, tabId: activeTab.value?.id }).catch(() => {});
  if (!(await requestGrant(origins))) throw new Error('Access was not granted.');
}
