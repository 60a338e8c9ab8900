import browser from 'webextension-polyfill';
import { importChats } from '../../store/chat-import';
import { chatAsMarkdown } from '../../store/chat-markdown';
import { firstVersionId } from '../../store/chat-versions';
import { renameChat } from '../../store/chats';
import { deleteDatabases } from '../../store/open';
import { retentionDays } from '../../store/settings/chat';
import { newestChatOf, ticketIdOf } from '../../store/ticket-chats';
import { broadcast } from '../events';
import { buildMenu } from '../menu';
import { closeChat, openChatIds, removeChat, saveUnsaved } from '../open-chats';
import { commandGroup } from '../protocol';
import { expiry, removeExpiredChats } from '../retention';

/** Chats, keys, settings, documents, the action log and site grants. */
async function removeEverything(): Promise<void> {
  await Promise.all(openChatIds().map(closeChat));
  await Promise.all([deleteDatabases(), browser.storage.session.clear(), browser.storage.local.clear()]);
  const required = browser.runtime.getManifest().host_permissions ?? [];
  const granted = (await browser.permissions.getAll()).origins?.filter((origin) => !required.includes(origin)) ?? [];
  if (granted.length > 0) await browser.permissions.remove({ origins: granted });
  await buildMenu();
  broadcast({ type: 'changed' });
}

export default commandGroup('history', {
  async rename({ chatId, title }: { chatId: string; title: string }): Promise<void> {
    await renameChat(chatId, title);
    broadcast({ type: 'changed' });
  },
  /** Returns the id of the ticket that opened on this chat, if one did. */
  async remove(chatId: string): Promise<string | undefined> {
    const ticketId = ticketIdOf(chatId);
    const newest = ticketId && (await newestChatOf(ticketId));
    await removeChat(chatId);
    await saveUnsaved();
    return newest && firstVersionId(newest.id) === firstVersionId(chatId) ? ticketId : undefined;
  },
  removeEverything,
  async keepFor(days: number): Promise<void> {
    await retentionDays.set(days);
    await removeExpiredChats();
  },

  exportMarkdown: chatAsMarkdown,
  async importJson(json: string): Promise<number> {
    try {
      return await importChats(json, await expiry());
    } finally {
      broadcast({ type: 'changed' });
    }
  },
});
