import { batch } from '@preact/signals';
import type chatCommands from '../../../background/commands/chat';
import { MESSAGE_LIMIT } from '../../../background/protocol';
import { requestGrant } from '../../../store/grants';
import { remote } from '../../worker';
import { type Draft, draft, editDraft, hasContent } from './draft';
import { dropFile, readFile } from './draft-files';
import { focusMessage, toast } from './screen';
import { chatId, isBusy, length, refresh, starting, tail } from './session';
import { activeTabId } from './tab';

export const chat = remote<typeof chatCommands>('chat');

export function openChat(id: string = crypto.randomUUID()): void {
  chatId.value = id;
  toast.value = undefined;
  focusMessage();
}

let lastStart: Promise<unknown> = Promise.resolve();

/** The chat is busy from this moment, without waiting for the worker. `command` may name another chat to move to. */
async function startTurn(command: () => Promise<unknown>, message?: Draft): Promise<void> {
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
        openChat(movedTo);
      });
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

/** Sends `text` with whatever the draft quotes or attaches, and puts it all back if the worker refuses. */
export async function send(text = draft.value.text): Promise<void> {
  const before = draft.value;
  const message = { ...before, text: text.trim() };
  const { selection, tabs, files = [] } = before;
  if (isBusy.value || !hasContent(message)) return;
  if (new Blob([message.text, selection ?? '']).size > MESSAGE_LIMIT) {
    throw new Error('This message is over the 1 MB limit. Shorten it, or send it in parts.');
  }
  const isTyped = text === before.text;
  const command = async (): Promise<void> =>
    chat.send({
      chatId: chatId.value,
      text: message.text,
      selection,
      tabId: await activeTabId(),
      attachedTabIds: tabs?.map(({ id }) => id),
      attachments: await Promise.all(files.map(readFile)),
    });
  draft.value = { text: isTyped ? '' : before.text };
  try {
    await startTurn(command, message);
  } catch (error) {
    draft.value = { ...before, text: [isTyped && before.text, draft.value.text].filter(Boolean).join('\n') };
    throw error;
  }
  await Promise.all(files.map(dropFile));
}

export function retry(): Promise<void> {
  return startTurn(() => chat.retry(chatId.value));
}

/** Asks again from the message at `index`, in a copy of the chat. */
export function resend(index: number, text: string): Promise<void> {
  return startTurn(async () => chat.resend({ chatId: chatId.value, index, text, tabId: await activeTabId() }));
}

/** The browser's prompt closes the popup, so the worker is told first what to wait for. */
export async function grant(origins: string[]): Promise<void> {
  chat.expectGrant({ chatId: chatId.value, origins }).catch(() => {});
  if (!(await requestGrant(origins))) throw new Error('Access was not granted.');
}

export async function takeHandoff(): Promise<void> {
  // If the worker dies first, the next connection asks again.
  const handoff = await chat.takeHandoff().catch(() => null);
  if (!handoff) return;
  if (handoff.refusal) throw new Error(handoff.refusal);
  editDraft({ selection: handoff.selection || undefined });
  focusMessage();
  if (handoff.promptId) await (await import('../prompts')).runSavedPrompt(handoff.promptId);
}
