import type { Chromium } from './chromium';
import type { Screen } from './screen';
import { until } from './until';

const isIdle = () => !!document.querySelector('[role=log]:not([aria-busy=true])');

/** Sends a message, and returns once its turn has begun. */
export async function send(chat: Screen, text: string): Promise<void> {
  await chat.fill('textbox', 'Message', text);
  // A log that is still loading is busy too, which would pass for the turn.
  await until('the chat to be idle', () => chat.evaluate(isIdle));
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
  await until('the turn to end', () => chat.evaluate(isIdle), timeout);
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

/** A control changes before its setting is stored, so this waits until the stored value, as JSON, holds `text`. */
export async function untilStored(screen: Screen, key: string, text: string): Promise<void> {
  const read = `new Promise((done) => {
    indexedDB.open('tabclerk').onsuccess = ({ target: { result: db } }) => {
      db.transaction('settings').objectStore('settings').get('${key}').onsuccess = ({ target }) => done(target.result);
      db.close();
    };
  })`;
  await until(`${key} to be stored`, async () => JSON.stringify(await screen.evaluate(read))?.includes(text));
}

export async function switchMaskingOn(app: Chromium): Promise<void> {
  const settings = await app.openSettings('#privacy');
  await settings.click('switch', 'Mask personal data');
  await untilStored(settings, 'maskPersonalData', 'true');
  await settings.close();
}
