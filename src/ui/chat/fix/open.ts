import { signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import type { Lesson } from '../../../desk/teach/lesson';
import type { BoundTab } from '../../../shared/card';
import { screen } from '../state/screen';
import { activeTabId } from '../state/tab';

/** The tab that "Fix this reading" is about. */
export const misread = signal<BoundTab>();

export function fixReading(tab: BoundTab): void {
  misread.value = tab;
  screen.value = 'fix';
}

export async function storedLesson(): Promise<Lesson | undefined> {
  return (await browser.storage.session.get('lesson')).lesson as Lesson | undefined;
}

/** Pointing closes the popup, so a chat window that opens on the same tab goes on from there. */
export async function resumeFixing(): Promise<void> {
  const lesson = await storedLesson();
  if (lesson && lesson.tab.id === (await activeTabId())) fixReading(lesson.tab);
}
