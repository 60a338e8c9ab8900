import type { Chromium } from './chromium';
import { until } from './until';
import type { View } from './view';

/** Sends a message, and returns once its turn has begun. */
export async function send(chat: View, text: string): Promise<void> {
  await chat.fill('textbox', 'Message', text);
  await chat.find('log');
  // A quick turn can begin and end between two polls, so the page itself keeps watch.
  const turn = await chat.page.evaluateHandle(() => {
    const turn = { begun: false };
    new MutationObserver((changes, observer) => {
      turn.begun = !!document.querySelector('[role=log][aria-busy=true]') || changes.some((c) => c.oldValue === 'true');
      if (turn.begun) observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'], attributeOldValue: true });
    return turn;
  });
  await chat.click('button', 'Send');
  await until('the turn to begin', () => turn.evaluate(({ begun }) => begun));
}

/** Waits for the turn to end, and returns the transcript's text. */
export async function turnEnd(chat: View, timeout?: number): Promise<string> {
  const idle = () => !!document.querySelector('[role=log]:not([aria-busy=true])');
  await until('the turn to end', () => chat.evaluate(idle), timeout);
  return chat.text('log');
}

/** Sends a message, waits for its turn to end, and returns the transcript's text. */
export async function ask(chat: View, text: string, timeout?: number): Promise<string> {
  await send(chat, text);
  return turnEnd(chat, timeout);
}

/** Stores an Anthropic key through Settings. The API's mock must be served already. */
export async function storeKey(app: Chromium, key: string): Promise<void> {
  const settings = await app.openSettings();
  await settings.fill('textbox', 'Anthropic API key', key);
  await settings.click('button', 'Save');
  await settings.waitForText('The key works');
  await settings.close();
}
