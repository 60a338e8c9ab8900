import pLimit from 'p-limit';
import browser from 'webextension-polyfill';
import { hideSecrets } from '../page/sensitive';
import { pause } from '../shared/pause';
import { blockedMessage, blockedSites, isBlocked } from '../store/policy/sites';
import { bindTab } from '../tabs/access';
import { selectedText } from '../tabs/selection';
import { broadcast, hasPanel } from './events';
import { promptIdOf } from './menu';
import type { Handoff } from './protocol';

/** The popup may ask for a handoff while it is still being stored. */
const inTurn = pLimit(1);

const PAGE_PATIENCE_MS = 3000;

/** The menu's own text has lost its lines and cells, but it is there where no script can run: PDFs and foreign frames. */
async function selectionOf({ selectionText, frameId }: browser.Menus.OnClickData, tabId?: number): Promise<string> {
  if (!selectionText || tabId === undefined) return selectionText ?? '';
  const read = selectedText({ tab: await bindTab(tabId), frameId }).catch(() => null);
  const selected = await Promise.race([read, pause(PAGE_PATIENCE_MS)]);
  return selected?.text ?? selectionText;
}

async function handoffFrom(click: browser.Menus.OnClickData, tab: browser.Tabs.Tab | undefined): Promise<Handoff> {
  const { menuItemId, selectionText = '', pageUrl = '', frameUrl = '' } = click;
  // A blob's address holds its site's. A blank or data frame's holds none, so it could belong to a blocked one.
  const addresses = [pageUrl, frameUrl, tab?.url ?? ''].map((address) => address.replace(/^(blob|view-source):/, ''));
  if (await isBlocked(...addresses)) return { selection: '', refusal: await blockedMessage() };
  if (selectionText && /^(about|data|blob:null)\b/.test(frameUrl) && (await blockedSites.get())?.length) {
    return { selection: '', refusal: 'That text is in a frame with no address, which may belong to a blocked site.' };
  }
  return { selection: hideSecrets(await selectionOf(click, tab?.id)), promptId: promptIdOf(menuItemId) };
}

async function handOver(tab: browser.Tabs.Tab | undefined, make: () => Promise<Handoff>): Promise<void> {
  // A PDF viewer's click names no window.
  const windowId = tab?.windowId === browser.windows.WINDOW_ID_NONE ? undefined : tab?.windowId;
  // Firefox wants this call inside the gesture. It fails when the popup is open already, which then hears the event.
  if (!hasPanel(windowId)) browser.action.openPopup().catch(() => {});
  await inTurn(async () => browser.storage.session.set({ handoff: { ...(await make()), windowId } }));
  broadcast({ type: 'handoff' });
}

export function onMenuClick(click: browser.Menus.OnClickData, tab?: browser.Tabs.Tab): Promise<void> {
  return handOver(tab, () => handoffFrom(click, tab));
}

/** A shortcut in the manifest is named after the prompt that it runs. */
export function onShortcut(promptId: string, tab?: browser.Tabs.Tab): Promise<void> {
  return handOver(tab, async () => ({ selection: '', promptId }));
}

/** Exactly one chat window gets it. A side panel names its browser window, since another's has other tabs. */
export function takeHandoff(panelWindowId?: number): Promise<Handoff | null> {
  return inTurn(async () => {
    const { handoff } = (await browser.storage.session.get('handoff')) as { handoff?: Handoff };
    if (!handoff || (panelWindowId && handoff.windowId && handoff.windowId !== panelWindowId)) return null;
    await browser.storage.session.remove('handoff');
    return handoff;
  });
}
