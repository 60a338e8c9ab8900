import browser from 'webextension-polyfill';
import type { Trial } from '../../page/teach/pointer';
import type { BoundTab } from '../../shared/card';

export type Stage =
  { stage: 'pointing' | 'asking' } | ({ stage: 'preview' } & Trial) | { stage: 'failed'; error: string };

/** One "Fix this reading". It outlives the popup and the worker, in session storage, where chat windows read it. */
export type Lesson = Stage & {
  id: string;
  tab: BoundTab;
  /** The kind of address that the recipe is for. */
  address: string;
  /** It began in the popup, which the user's clicks close. */
  isFromPopup: boolean;
};

export async function currentLesson(): Promise<Lesson | undefined> {
  return (await browser.storage.session.get('lesson')).lesson as Lesson | undefined;
}

/** Replaces or ends the lesson. Given an id, it does so only if that one is still under way. Returns the one replaced. */
export function setLesson(lesson: Lesson | undefined, id?: string): Promise<Lesson | undefined> {
  return navigator.locks.request('lesson', async () => {
    const before = await currentLesson();
    if (id && before?.id !== id) return undefined;
    await (lesson ? browser.storage.session.set({ lesson }) : browser.storage.session.remove('lesson'));
    return before;
  });
}
