import { byTicket, draftOn, setDraft } from './draft';
import { tickets } from './ticket';

export async function dropDraft(ticketId: string): Promise<void> {
  const { files = [] } = draftOn(ticketId);
  setDraft(ticketId, { text: '' });
  await Promise.all(files.map(async (file) => (await import('./draft-files')).dropFile(file)));
}

/** The worker deletes old chats, but cannot reach what a window stores. */
export async function dropExpiredDrafts(): Promise<void> {
  const expiry = await tickets.expiry();
  const old = Object.entries(byTicket.value).filter(([, draft]) => draft && (draft.at ?? 0) < expiry);
  await Promise.all(old.map(([ticketId]) => dropDraft(ticketId)));
}
