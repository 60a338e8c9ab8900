import { remembered } from './remembered';

export interface AttachedTab {
  id: number;
  title: string;
  origin?: string;
}

export interface Draft {
  text: string;
  selection?: string;
  tabs?: AttachedTab[];
  /** Their contents are too large for localStorage, and are kept by draft-files.ts. */
  files?: { id: string; name: string; size: number }[];
}

export const draft = remembered<Draft>('draft', () => ({ text: '' }));

export function editDraft(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

export function hasContent({ text, selection, files }: Draft): boolean {
  return Boolean(text.trim() || selection || files?.length);
}
