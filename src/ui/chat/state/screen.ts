import { signal } from '@preact/signals';
import { messageOf } from '../../../shared/text';
import type { Status } from '../../components/status';

export const isPopup = document.documentElement.classList.contains('popup');

export type ScreenName = 'chat' | 'fix' | 'history' | 'sent' | 'tabs' | 'teach';

export const screen = signal<ScreenName>('chat');

/** How many parts of the log are still loading or, if long, being drawn a slice at a time. */
export const drawing = signal(0);

/** The outcome of the last thing the user did, shown above the message box. */
export const toast = signal<Status>();

/** Shows the string that `work` resolves to, if any, or its error. */
export async function report(work: Promise<unknown>): Promise<void> {
  try {
    const text = await work;
    if (typeof text === 'string') toast.value = { tone: 'success', text };
  } catch (error) {
    toast.value = { tone: 'error', text: messageOf(error) };
  }
}

export function focusMessage(): void {
  screen.value = 'chat';
  document.getElementById('message')?.focus();
}
