import pLimit from 'p-limit';
import browser from 'webextension-polyfill';
import { hideCardNumbers } from '../page/sensitive';
import { blockedMessage, blockedSites, isBlocked } from '../store/policy/sites';
import { broadcast } from './events';
import { promptIdOf } from './menu';
import type { Handoff } from './protocol';

/** The popup may ask for a handoff while it is still being stored. */
const inTurn = pLimit(1);

async function handoffFrom(click: browser.Menus.OnClickData, tab: browser.Tabs.Tab | undefined): Promise<Handoff> {
  const { menuItemId, selectionText = '', pageUrl = '', frameUrl = '' } = click;
  // A blob's address holds its site's. A blank or data frame's holds none, so it could belong to a blocked one.
  const addresses = [pageUrl, frameUrl, tab?.url ?? ''].map((address) => address.replace(/^(blob|view-source):/, ''));
  if (await isBlocked(...addresses)) return { selection: '', refusal: await blockedMessage() };
  if (selectionText && /^(about|data|blob:null)\b/.test(frameUrl) && (await blockedSites.get())?.length) {
    return { selection: '', refusal: 'That text is in a frame with no address, which may belong to a blocked site.' };
  }
  return { selection: hideCardNumbers(selectionText), promptId: promptIdOf(menuItemId) };
}

/** The menu's own text works where no script can run: PDFs and frames of other origins. */
export async function onMenuClick(click: browser.Menus.OnClickData, tab?: browser.Tabs.Tab): Promise<void> {
  // Firefox wants this call inside the gesture. It fails when the popup is open already, which then hears the event.
  browser.action.openPopup().catch(() => {});
  await inTurn(async () => browser.storage.session.set({ handoff: await handoffFrom(click, tab) }));
  broadcast({ type: 'handoff' });
}

/** Exactly one window gets it. */
export function takeHandoff(): Promise<Handoff | null> {
  return inTurn(async () => {
    const { handoff } = await browser.storage.session.get('handoff');
    if (handoff) await browser.storage.session.remove('handoff');
    return (handoff as Handoff | undefined) ?? null;
  });
}
