import browser from 'webextension-polyfill';
import { lastOf } from '../agent/log';
import { entriesFor } from './message';
import { withChat } from './open-chats';

export interface ExpectedGrant {
  chatId: string;
  origins: string[];
}

/** The permission prompt closes the popup, so the worker remembers which chat was waiting. */
export async function expectGrant(expected: ExpectedGrant): Promise<void> {
  await browser.storage.session.set({ expected });
}

export async function onGranted({ origins: patterns = [] }: browser.Permissions.Permissions): Promise<void> {
  const expected = (await browser.storage.session.get('expected')).expected as ExpectedGrant | undefined;
  const hosts = expected?.origins.map((origin) => new URL(origin).hostname) ?? [];
  if (!expected || !hosts.some((host) => patterns.some((pattern) => pattern.includes(`//${host}`)))) return;
  await browser.storage.session.remove('expected');
  await withChat(expected.chatId, async ({ conversation, journal }) => {
    await conversation.settled;
    const latest = journal.entries.at(-1);
    const asked = lastOf(journal.entries, 'user');
    if (latest?.kind !== 'end' || !asked) return;
    if (latest.problem?.remedy === 'grant') return conversation.retry();
    // The same question again, on the same tabs: a grant never moves a turn to another origin.
    const again = { chatId: expected.chatId, text: asked.text || 'Try again.', selection: asked.selection };
    await conversation.send(...(await entriesFor(again, asked)));
  });
}
