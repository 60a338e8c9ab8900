import type { Write } from '../agent/environment';
import { database } from './database';

/** One write that the user approved. It outlives its chat. */
export interface Action extends Write {
  at: number;
  chatId: string;
}

export async function saveAction(action: Action): Promise<void> {
  await (await database()).put('actions', action);
}

/** Newest first. */
export async function listActions(): Promise<Action[]> {
  return (await (await database()).getAllFromIndex('actions', 'at')).reverse();
}
