import type { Screen } from './screen';
import { until } from './until';

/** Sends a message, and returns once its turn has begun. */
export async function send(chat: Screen, text: string): Promise<void> {
  await chat.fill('textbox', 'Message', text);
  await chat.find('log');
  // A quick turn can begin and end between two polls, so the page itself keeps watch.
  await chat.evaluate(() => {
    window.turnHasBegun = false;
    new MutationObserver((changes, observer) => {
      if (!document.querySelector('[role=log][aria-busy=true]') && !changes.some((c) => c.oldValue === 'true')) return;
      window.turnHasBegun = true;
      observer.disconnect();
    }).observe(document, { subtree: true, childList: true, attributeFilter: ['aria-busy'], attributeOldValue: true });
  });
  await chat.click('button', 'Send');
  await until('the turn to begin', () => chat.evaluate(() => window.turnHasBegun));
}

/** Waits for the turn to end, and returns the transcript's text. */
export async function turnEnd(chat: Screen, timeout?: number): Promise<string> {
  const idle = () => !!document.querySelector('[role=log]:not([aria-busy=true])');
  await until('the turn to end', () => chat.evaluate(idle), timeout);
  return chat.text('log');
}

/** Sends a message, waits for its turn to end, and returns the transcript's text. */
export async function ask(chat: Screen, text: string, timeout?: number): Promise<string> {
  await send(chat, text);
  return turnEnd(chat, timeout);
}

/** Stores an Anthropic key through Settings. The API's mock must be served already. */
export async function storeKey(app: { openSettings(): Promise<Screen> }, key: string): Promise<void> {
  const settings = await app.openSettings();
  await settings.fill('textbox', 'Anthropic API key', key);
  await settings.click('button', 'Save');
  await settings.waitForText('The key works');
  await settings.close();
}
