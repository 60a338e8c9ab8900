import browser from 'webextension-polyfill';
import type { BoundTab } from '../agent/card';
import { clip } from '../agent/text';
import { ToolError } from '../agent/tool';
import { publicTitle } from '../page/sensitive';
import { refuseBlocked } from '../store/policy/sites';

const TITLE_LIMIT = 200;

export const CANNOT_READ =
  'Tabclerk cannot read this page. Browsers keep their own pages closed; on a website, click the Tabclerk button there first.';

/** Fixes a tab and its present origin, for one turn. */
export async function bindTab(tabId: number): Promise<BoundTab> {
  const tab = await browser.tabs.get(tabId).catch(() => undefined);
  if (!tab?.url?.startsWith('http')) return { id: tabId };
  return { id: tabId, origin: new URL(tab.url).origin, title: clip(publicTitle(tab.title ?? ''), TITLE_LIMIT) };
}

/** Throws unless the tab is still where the turn began, and may be read. */
export async function requireTab(tab: BoundTab | undefined): Promise<BoundTab & { origin: string }> {
  if (!tab?.origin) throw new ToolError(CANNOT_READ);
  await refuseBlocked(tab.origin);
  const now = await bindTab(tab.id);
  if (now.origin !== tab.origin) {
    throw new ToolError(`The tab has closed or left ${tab.origin}, so it was not read.`, [tab.origin]);
  }
  return { ...tab, origin: tab.origin };
}
