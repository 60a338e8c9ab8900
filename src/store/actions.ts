import type { Preview } from '../agent/card';
import { database } from './database';

/** One write that the user approved. It outlives its chat. */
export interface Action {
  /** The write's idempotency key. */
  id: string;
  at: number;
  chatId: string;
  tool: string;
  approval: 'asked' | 'trusted';
  preview: Preview;
  /** `unknown` until the write reports back. `returned` is not always success: `detail` holds the service's status. */
  outcome: 'returned' | 'failed' | 'unknown';
  detail: string;
}

export async function saveAction(action: Action): Promise<void> {
  await (await database()).put('actions', action);
}

/** Newest first. */
export async function listActions(): Promise<Action[]> {
  return (await (await database()).getAllFromIndex('actions', 'at')).reverse();
}
