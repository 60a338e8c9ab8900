import type { Entry, Live } from '../agent/log';

/** What a UI may ask of the worker. Each file under commands/ exports one group as its default. */
export interface CommandGroup<
  Name extends string = string,
  Commands = Record<string, (input: never) => Promise<unknown>>,
> {
  name: Name;
  commands: Commands;
}

/** Inputs and results travel as JSON. A thrown error reaches the UI with its message. */
export function commandGroup<const Name extends string, Commands extends CommandGroup['commands']>(
  name: Name,
  commands: Commands,
): CommandGroup<Name, Commands> {
  return { name, commands };
}

export interface CommandMessage {
  group: string;
  command: string;
  input: unknown;
}

export type CommandReply = { value: unknown } | { error: string };

/**
 * The port on which a chat window hears `WorkerEvent`s. It reads saved entries from the store itself.
 * A side panel posts the id of its browser window on it, or false while it is hidden.
 */
export const EVENTS_PORT = 'events';

export type WorkerEvent =
  /** The chat was appended to, renamed or deleted; with no id, any chat may have been. */
  | { type: 'changed'; chatId?: string }
  /** Sent for each running turn on connecting, then as it changes. It is emptied after the `changed` that saves it. */
  | { type: 'live'; chatId: string; live: Live }
  /** Entries that follow the saved ones but could not be stored, and why. Empty once they are. */
  | { type: 'unsaved'; chatId: string; entries: Entry[]; message: string }
  /** The context menu or a shortcut was used: call `chat.takeHandoff`. Call it on opening too. */
  | { type: 'handoff' };

/** What the context menu or a shortcut hands to the chat, once. */
export interface Handoff {
  selection: string;
  /** The saved prompt to run on it, if that was the entry chosen. */
  promptId?: string;
  /** Why the company's policy withholds the selection. */
  refusal?: string;
  /** The browser window that the menu was used in. */
  windowId?: number;
}

/** UTF-8 bytes of a message and its selection. */
export const MESSAGE_LIMIT = 1_048_576;

export type Attachment = { name: string } & (
  | { type: 'image'; mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp'; base64: string }
  | { type: 'pdf'; base64: string }
  | { type: 'text'; text: string }
);

export interface Message {
  /** Made by the UI, with `crypto.randomUUID()`, for a new chat. */
  chatId: string;
  /** May be empty beside a selection, which asks for an explanation. */
  text: string;
  selection?: string;
  tabId?: number;
  attachedTabIds?: number[];
  attachments?: Attachment[];
}
