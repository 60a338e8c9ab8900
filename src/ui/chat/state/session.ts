import { batch, computed, signal } from '@preact/signals';
import type { Entry, Live } from '../../../agent/log';
import { getChat, readEntries } from '../../../store/chats';
import type { Chat } from '../../../store/database';
import { ticketIdOf } from '../../../store/ticket-chats';
import type { Draft } from './draft';
import { remembered, withLatest } from './remembered';
import { shelf } from './shelf';

const PAGE_ENTRIES = 24;

/** The end of a chat. It starts at a message from the user, or at the chat's start. */
interface Tail {
  chatId: string;
  chat?: Chat;
  from: number;
  entries: Entry[];
}

const generalChatId = remembered<string>('chatId', () => crypto.randomUUID());
/** The chat last chosen for each recent ticket, and when. */
const choices = remembered<Record<string, [id: string, at: number] | undefined>>('ticketChats', () => ({}));

/** A ticket's first chat has the ticket's own id, so that two windows on it agree. */
export const chatId = computed(() =>
  shelf.value ? (choices.value[shelf.value]?.[0] ?? shelf.value) : generalChatId.value,
);

export const chosenAt = (ticketId: string): number => choices.value[ticketId]?.[1] ?? 0;

/** Makes it the chat of its ticket, or the one for all other pages. */
export function chooseChat(id: string): void {
  const ticketId = ticketIdOf(id);
  if (!ticketId) generalChatId.value = id;
  else choices.value = withLatest(choices.value, ticketId, [id, Date.now()]);
}

const loaded = signal<Tail>();
export const tail = computed(() => (loaded.value?.chatId === chatId.value ? loaded.value : undefined));

export const liveByChat = signal<Record<string, Live | undefined>>({});
export const live = computed(() => liveByChat.value[chatId.value]);

export const unsavedByChat = signal<Record<string, { entries: Entry[]; message: string } | undefined>>({});
export const unsaved = computed(() => unsavedByChat.value[chatId.value]);

export const entries = computed(() => [...(tail.value?.entries ?? []), ...(unsaved.value?.entries ?? [])]);

/** Entries in the whole chat, loaded or not. */
export const length = computed(() => (tail.value?.from ?? 0) + entries.value.length);

/** A command that starts a turn is on its way. It stands in for the turn until the chat grows past `length`. */
export const starting = signal<{ chatId: string; length: number; message?: Draft }>();
export const pending = computed(() => {
  const start = starting.value;
  return start?.chatId === chatId.value && length.value <= start.length ? start : undefined;
});

export const isBusy = computed(() => Boolean(pending.value) || (entries.value.at(-1)?.kind ?? 'end') !== 'end');

let queue: Promise<unknown> = Promise.resolve();

/** Reads of the store and events from the worker apply one at a time, so the screen never steps back. */
export function inOrder(step: () => unknown): Promise<unknown> {
  const done = queue.then(step);
  queue = done.catch(() => {});
  return done;
}

async function pageBefore(id: string, to: number): Promise<Pick<Tail, 'from' | 'entries'>> {
  for (let size = PAGE_ENTRIES; ; size *= 2) {
    const from = Math.max(0, to - size);
    const page = await readEntries(id, from, to);
    const start = from === 0 ? 0 : page.findIndex(({ kind }) => kind === 'user');
    if (start >= 0) return { from: from + start, entries: page.slice(start) };
  }
}

/** Brings the open chat up to date with the store. */
export function refresh(): Promise<unknown> {
  return inOrder(async () => {
    const id = chatId.value;
    const known = tail.value;
    const chat = await getChat(id);
    if (!chat || !known?.chat) {
      loaded.value = { chatId: id, chat, ...(await pageBefore(id, chat?.length ?? 0)) };
      return;
    }
    const added = await readEntries(id, known.chat.length, chat.length);
    batch(() => {
      loaded.value = { ...known, chat, entries: [...known.entries, ...added] };
      // What was streamed or unsaved is now among the entries, and must not show twice.
      if (live.value && added.some(({ kind }) => kind === 'assistant' || kind === 'wait' || kind === 'end')) {
        liveByChat.value = { ...liveByChat.value, [id]: { ...live.value, text: '', thinking: '' } };
      }
      if (unsaved.value) {
        const rest = { ...unsaved.value, entries: unsaved.value.entries.slice(added.length) };
        unsavedByChat.value = { ...unsavedByChat.value, [id]: rest };
      }
    });
  });
}

export function loadEarlier(): Promise<unknown> {
  return inOrder(async () => {
    const known = tail.value;
    if (!known) return;
    const page = await pageBefore(known.chatId, known.from);
    loaded.value = { ...known, from: page.from, entries: [...page.entries, ...known.entries] };
  });
}
