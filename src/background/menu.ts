import pLimit from 'p-limit';
import browser from 'webextension-polyfill';
import { addedPrompts } from '../store/settings/prompts';

const ASK = 'ask';
const PROMPT = 'prompt:';
const inTurn = pLimit(1);

/** Rebuilds the menu. Install and start-up can fire together, so rebuilds take turns. */
export function buildMenu(): Promise<void> {
  return inTurn(async () => {
    await browser.contextMenus.removeAll();
    browser.contextMenus.create({ id: ASK, title: 'Ask Tabclerk about selection', contexts: ['selection'] });
    for (const { id, name, text } of await addedPrompts()) {
      // In a title, & marks a shortcut key and %s stands for the selection.
      const title = name.replaceAll('&', '&&').replaceAll('%s', '%\u200bs');
      const contexts: browser.Menus.ContextType[] = /\{\s*selection\s*\}/i.test(text)
        ? ['selection']
        : ['selection', 'page'];
      browser.contextMenus.create({ id: PROMPT + id, title, contexts });
    }
  });
}

/** The saved prompt that an entry stands for. */
export function promptIdOf(entry: string | number): string | undefined {
  return entry === ASK ? undefined : String(entry).slice(PROMPT.length);
}
