import browser from 'webextension-polyfill';
import { ToolError } from '../agent/tool';
import { publicTitle } from '../page/sensitive';
import type { BoundTab } from '../shared/card';
import { clip } from '../shared/text';
import { hasGrant } from '../store/grants';
import { refuseBlocked } from '../store/policy/sites';

const TITLE_LIMIT = 200;

export const CANNOT_READ =
  'Tabclerk cannot read this page. Browsers keep their own pages closed; on a website, click the Tabclerk button there first.';

export const MOVED_ON =
  'The tab does not show the ticket or page that this message is about, so it was left alone. Open that one again, or start a new chat.';

const CLOSED = 'That tab has closed, or the browser has restarted since. Open the page, and ask again there.';

/** Fixes a tab and its present origin, for one turn. */
export async function bindTab(tabId: number): Promise<BoundTab> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab?.url?.startsWith('http')) return { id: tabId };
  return { id: tabId, origin: new URL(tab.url).origin, title: clip(publicTitle(tab.title ?? ''), TITLE_LIMIT) };
}

/** Throws unless the tab is still where the turn began, and may be read. */
export async function requireTab(tab: BoundTab | undefined): Promise<BoundTab & { origin: string }> {
  if (!tab) throw new ToolError(CANNOT_READ);
  const { id, origin } = tab;
  if (origin) await refuseBlocked(origin);
  const now = await browser.tabs.get(id).catch(() => {
    throw new ToolError(CLOSED);
  });
  if (!origin) throw new ToolError(CANNOT_READ);
  if (now.url?.startsWith('http') && new URL(now.url).origin === origin) {
    if (tab.hasMovedOn) throw new ToolError(MOVED_ON);
    return { ...tab, origin };
  }
  // The browser hides the address of a tab that may not be read. Only then can a grant help.
  if (now.url || (await hasGrant([origin]))) throw new ToolError(`The tab has left ${origin}, so it was not read.`);
  throw new ToolError(`The tab has left ${origin}, or Tabclerk's access to it has ended, so it was not read.`, [
    origin,
  ]);
}
