import pLimit from 'p-limit';
import type { Entry, Journal } from '../agent/log';
import { messageOf } from '../shared/text';
import { appendEntries } from '../store/chats';
import { broadcast } from './events';
import type { WorkerEvent } from './protocol';

/** A chat in memory, written through to the store in order. What storage refuses is kept, and tried again each time. */
export class StoredJournal implements Journal {
  #savedCount: number;
  #failure = '';
  readonly #oneAtATime = pLimit(1);

  constructor(
    private readonly chatId: string,
    readonly entries: Entry[],
  ) {
    this.#savedCount = entries.length;
  }

  get hasUnsaved(): boolean {
    return this.#failure !== '';
  }

  get unsavedEvent(): WorkerEvent {
    return {
      type: 'unsaved',
      chatId: this.chatId,
      entries: this.hasUnsaved ? this.entries.slice(this.#savedCount) : [],
      message: this.#failure,
    };
  }

  append(...entries: Entry[]): Promise<boolean> {
    this.entries.push(...entries);
    return this.#oneAtATime(() => this.#save());
  }

  async #save(): Promise<boolean> {
    const pending = this.entries.slice(this.#savedCount);
    if (pending.length === 0) return true;
    const hadUnsaved = this.hasUnsaved;
    try {
      await appendEntries(this.chatId, pending);
      this.#savedCount += pending.length;
      this.#failure = '';
      broadcast({ type: 'changed', chatId: this.chatId });
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.#failure = `${isFull ? 'Storage is full' : `Storage failed (${messageOf(error)})`}, so the latest messages are not saved. Copy what you need, then free some disk space or delete old chats.`;
    }
    if (hadUnsaved || this.hasUnsaved) broadcast(this.unsavedEvent);
    return !this.hasUnsaved;
  }
}
