import pLimit from 'p-limit';
import browser from 'webextension-polyfill';
import { hideCardNumbers } from '../page/sensitive';
import { savedPrompts } from '../store/settings/prompts';
import { broadcast } from './events';
import type { Handoff } from './protocol';

const ASK = 'ask';
const PROMPT = 'prompt:';
const inTurn = pLimit(1);

/** Rebuilds the menu. Install and start-up can fire together, so rebuilds take turns. */
export function buildMenu(): Promise<void> {
  return inTurn(async () => {
    const [prompts] = await Promise.all([savedPrompts.get(), browser.contextMenus.removeAll()]);
    browser.contextMenus.create({ id: ASK, title: 'Ask Tabclerk about selection', contexts: ['selection'] });
    for (const { id, name, text } of prompts) {
      // In a title, & marks a shortcut key and %s stands for the selection.
      const title = name.replaceAll('&', '&&').replaceAll('%s', '%\u200bs');
      const contexts: browser.Menus.ContextType[] = /\{\s*selection\s*\}/i.test(text)
        ? ['selection']
        : ['selection', 'page'];
      browser.contextMenus.create({ id: PROMPT + id, title, contexts });
    }
  });
}

/** The menu's own text works where no script can run: PDFs and frames of other origins. */
export async function onMenuClick({ menuItemId, selectionText = '' }: browser.Menus.OnClickData): Promise<void> {
  const handoff: Handoff = {
    selection: hideCardNumbers(selectionText),
    promptId: menuItemId === ASK ? undefined : String(menuItemId).slice(PROMPT.length),
  };
  // Firefox wants this call inside the gesture. It fails when the popup is open already, which then hears the event.
  browser.action.openPopup().catch(() => {});
  await inTurn(() => browser.storage.session.set({ handoff }));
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
