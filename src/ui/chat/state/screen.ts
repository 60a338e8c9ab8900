import { signal } from '@preact/signals';
import { messageOf } from '../../../agent/text';
import type { Status } from '../../components/status';

export const isPopup = document.documentElement.classList.contains('popup');

export const screen = signal<'chat' | 'history' | 'sent' | 'tabs'>('chat');

/** How many long answers are still being drawn, a slice at a time. */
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
