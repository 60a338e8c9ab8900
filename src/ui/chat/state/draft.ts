import { computed } from '@preact/signals';
import { remembered, withLatest } from './remembered';
import { shelf } from './shelf';

export interface AttachedTab {
  id: number;
  title: string;
  origin?: string;
  /** The page and the ticket that it showed when it was attached. */
  page?: string;
  ticketId?: string;
}

export interface Draft {
  text: string;
  selection?: string;
  tabs?: AttachedTab[];
  /** Their contents are too large for localStorage, and are kept by draft-files.ts. */
  files?: { id: string; name: string; size: number }[];
  /** When a ticket's was last changed. */
  at?: number;
}

const EMPTY: Draft = { text: '' };

const general = remembered<Draft>('draft', () => EMPTY);
export const byTicket = remembered<Record<string, Draft | undefined>>('ticketDrafts', () => ({}));

export function draftOn(ticketId: string | undefined): Draft {
  return ticketId ? (byTicket.value[ticketId] ?? EMPTY) : general.value;
}

export const draft = computed(() => draftOn(shelf.value));

/** Work that takes time names the ticket that it began on, since the window may show another by then. */
export function setDraft(ticketId: string | undefined, value: Draft): void {
  if (!ticketId) general.value = value;
  else byTicket.value = withLatest(byTicket.value, ticketId, isBlank(value) ? undefined : { ...value, at: Date.now() });
}

export function editDraft(change: Partial<Draft>): void {
  setDraft(shelf.value, { ...draft.value, ...change });
}

const isBlank = (value: Draft): boolean => !(value.text || hasContent(value) || value.tabs?.length);

export function hasContent({ text, selection, files }: Draft): boolean {
  return Boolean(text.trim() || selection || files?.length);
}
