import { signal } from '@preact/signals';
import type { Attachment } from '../../../background/protocol';
import { remembered } from './remembered';

export interface Draft {
  text: string;
  selection?: string;
  tabs?: { id: number; title: string }[];
}

export const draft = remembered<Draft>('draft', () => ({ text: '' }));

/** Too large for localStorage, so they last only while this window is open. */
export const attachments = signal<Attachment[]>([]);

export function editDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}
