import browser from 'webextension-polyfill';

/** How far a run has come. It is stored before each step, and outlives the worker though not the browser. */
export interface Progress {
  /** How many steps are known to be done. */
  done: number;
  /** The number of the last step that was begun and may have sent something, or 0. Up to it, none is begun again. */
  sent: number;
}

/** The address is kept here, and not in the chat, because it may hold a token. */
export type Run = Progress & { link?: string };

const keyOf = ({ id }: { id: string }): string => `actionRun ${id}`;

export function saveProgress(plan: { id: string }, progress: Run): Promise<void> {
  return browser.storage.session.set({ [keyOf(plan)]: progress });
}

export async function storedProgress(plan: { id: string }): Promise<Run | undefined> {
  return (await browser.storage.session.get(keyOf(plan)))[keyOf(plan)] as Run | undefined;
}
