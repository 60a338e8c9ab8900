import { type Chromium, launch, storeKey, turnEnd, type View } from '../../harness';
import { API_HOST, API_KEY, mockAnthropic } from '../../mocks/anthropic';

const SHOP = `<title>Orders · Acme Supply</title><main><h1>Kettles</h1><p>Where is my kettle?</p>
  <textarea aria-label="Reply"></textarea></main>`;

/** A browser with a stored key, the API's mock and a small shop page. */
export async function startChat(options = {}) {
  const app = await launch(options);
  const api = mockAnthropic();
  app.serve(API_HOST, api.handle);
  await storeKey(app, API_KEY);
  const tab = await app.openTab(app.serveHtml('shop.test', SHOP));
  async function newChat() {
    api.reset();
    const popup = await app.openPopup(tab);
    await popup.click('button', 'New chat');
    // The log is busy while it loads, too.
    await turnEnd(popup);
    return popup;
  }
  return { app, api, tab, newChat };
}

/** What shows for only a moment may be gone before a slow machine looks, so the page keeps its text and label. */
export async function record(view: View, selector: string) {
  await view.evaluate((wanted) => {
    window.recorded = new Set();
    new MutationObserver(() => {
      for (const node of document.querySelectorAll(wanted)) recorded.add(node.ariaLabel).add(node.textContent);
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  }, selector);
  return () => view.evaluate(() => [...recorded].join('\n'));
}

export const isBusy = (chat: View) => chat.evaluate(() => document.querySelector('[role=log]').ariaBusy === 'true');

export const asked = (text: string, more = {}) => ({ kind: 'user', text, content: [{ type: 'text', text }], ...more });
export const said = (text: string) => ({ kind: 'assistant', content: [{ type: 'text', text }] });
export const END = { kind: 'end' };

export function chatFile(chats: { id: string; title?: string; entries: object[]; updatedAt?: number }[]) {
  const now = Date.now();
  const whole = chats.map((chat) => ({ title: chat.id, createdAt: now, updatedAt: now, ...chat }));
  return JSON.stringify({ format: 'tabclerk-chats', version: 1, chats: whole });
}

/** Imports chats, and makes the first the one that the popup opens. */
export async function seedChats(app: Chromium, chats: Parameters<typeof chatFile>[0]) {
  const reply = await app.inExtension(
    (input, id) => {
      localStorage.setItem('chatId', JSON.stringify(id));
      return chrome.runtime.sendMessage({ group: 'history', command: 'importJson', input });
    },
    chatFile(chats),
    chats[0].id,
  );
  if (reply.error) throw new Error(reply.error);
}
