import browser from 'webextension-polyfill';
import { lastOf, since } from '../agent/log';
import type { BoundTab } from '../shared/card';
import { hasGrant } from '../store/grants';
import { bindTab } from '../tabs/access';
import { entriesFor } from './message';
import { withChat } from './open-chats';

/** A grant that comes later than this was not an answer to the chat's prompt. */
const PROMPT_MS = 120_000;

interface ExpectedGrant {
  chatId: string;
  origins: string[];
  /** The tab that the user is on. */
  tabId?: number;
}

/** The permission prompt closes the popup, so the worker remembers which chat was waiting. */
export async function expectGrant(expected: ExpectedGrant): Promise<void> {
  await browser.storage.session.set({ expected: { ...expected, until: Date.now() + PROMPT_MS } });
}

/** A restart gives every tab a new id. If the turn's tab is gone, the user's present one on that site takes its place. */
async function successorOf(tab: BoundTab | undefined, presentId: number | undefined): Promise<number | undefined> {
  if (!tab?.origin || presentId === undefined) return undefined;
  const [old, present] = await Promise.all([bindTab(tab.id), bindTab(presentId)]);
  return old.origin !== tab.origin && present.origin === tab.origin ? presentId : undefined;
}

export async function onGranted(): Promise<void> {
  const stored = await browser.storage.session.get('expected');
  const expected = stored.expected as (ExpectedGrant & { until: number }) | undefined;
  if (!expected || expected.until < Date.now()) return;
  const { chatId, origins } = expected;
  if (!(await hasGrant(origins))) return;
  await browser.storage.session.remove('expected');
  await withChat(chatId, async ({ conversation, journal }) => {
    await conversation.settled;
    const latest = journal.entries.at(-1);
    const asked = lastOf(journal.entries, 'user');
    if (latest?.kind !== 'end' || !asked || asked.isDirect) return;
    if (latest.problem?.remedy === 'grant') return conversation.retry();
    const turn = since(journal.entries, 'user');
    const wasNeeded = turn.some(
      (entry) => entry.kind === 'result' && entry.grants?.some((origin) => origins.includes(origin)),
    );
    if (!wasNeeded) return;
    // A request that has led to a write is not made twice.
    const mayRepeat = asked.text !== '' && !lastOf(turn, 'started');
    const again = mayRepeat ? { text: asked.text, selection: asked.selection } : { text: 'Access is granted. Go on.' };
    const tabId = await successorOf(asked.tab, expected.tabId);
    await conversation.send(...(await entriesFor({ chatId, tabId, ...again }, asked)));
  });
}
