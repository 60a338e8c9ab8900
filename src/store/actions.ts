import type { Action } from './database';
import { database } from './database';

export async function saveAction(action: Action): Promise<void> {
  await (await database()).put('actions', action);
}

/** Newest first. */
export async function listActions(): Promise<Action[]> {
  return (await (await database()).getAllFromIndex('actions', 'at')).reverse();
}
