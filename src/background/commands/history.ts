import browser from 'webextension-polyfill';
import { importChats } from '../../store/chat-import';
import { chatAsMarkdown } from '../../store/chat-markdown';
import { renameChat } from '../../store/chats';
import { deleteDatabases } from '../../store/open';
import { retentionDays } from '../../store/settings/chat';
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
  async remove(chatId: string): Promise<void> {
    await removeChat(chatId);
    await saveUnsaved();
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
