import browser from 'webextension-polyfill';
import { pageOf } from '../../../store/fingerprint';
import { hasGrant } from '../../../store/grants';
import { hostOf } from '../format';
import { type AttachedTab, draft, editDraft } from './draft';
import { tickets } from './ticket';

export function detachTab(id: number): void {
  editDraft({ tabs: draft.value.tabs?.filter((tab) => tab.id !== id) });
}

async function faultOf({ id, origin, page, ticketId }: AttachedTab): Promise<string | undefined> {
  const tab = await browser.tabs.get(id).catch(() => undefined);
  if (!tab) return 'it has closed';
  const now = tab.url?.startsWith('http') ? new URL(tab.url).origin : undefined;
  const site = origin ?? now;
  if (!site || !(await hasGrant([site]))) return 'access to its site was not allowed';
  if (site !== now) return `it has left ${hostOf(site)}`;
  if (ticketId) return ticketId === (await tickets.look(id)).ticket?.id ? undefined : 'it no longer shows that ticket';
  return !page || page === (await pageOf(tab.url ?? '')) ? undefined : 'it has moved on to another page';
}

/** Takes the tabs that cannot be read off the draft, then throws the reasons. */
export async function detachUnreadableTabs(): Promise<void> {
  const reasons: string[] = [];
  for (const tab of draft.value.tabs ?? []) {
    const fault = await faultOf(tab);
    if (!fault) continue;
    detachTab(tab.id);
    reasons.push(`"${tab.title}" is no longer attached: ${fault}.`);
  }
  if (reasons.length > 0) throw new Error(reasons.join('\n'));
}
