// Talks to the extension's worker as a chat window does. An open window would poll its tab; this waits for events.
import type { Page } from 'puppeteer-core';
import type { Entry } from '../../src/agent/log';
import { EVENTS_PORT } from '../../src/background/protocol';
import type { Chromium } from '../harness';

/** Under Puppeteer's limit for one call. */
const WAIT_MS = 60_000;

/** Runs in the extension's origin. It is text because tsx would wrap its inner functions in a helper of its own. */
const ENTRIES_PAST = `async (chatId, known) => {
  const settled = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  const db = await settled(indexedDB.open('tabclerk'));
  const range = IDBKeyRange.bound([chatId, 0], [chatId, Infinity]);
  const read = () => settled(db.transaction('entries').objectStore('entries').getAll(range));
  const port = chrome.runtime.connect({ name: '${EVENTS_PORT}' });
  const changed = new Promise((done) => {
    port.onMessage.addListener(({ type }) => type === 'changed' && done());
    port.onDisconnect.addListener(done);
    setTimeout(done, ${WAIT_MS});
  });
  if ((await read()).length <= known) await changed;
  port.disconnect();
  return read().finally(() => db.close());
}`;

export class Worker {
  private constructor(private readonly page: Page) {}

  static async of(app: Chromium): Promise<Worker> {
    const page = await app.browser.newPage({ background: true });
    await page.goto(app.extensionUrl('manifest.json'));
    return new Worker(page);
  }

  async run(group: string, command: string, input?: unknown) {
    const reply = await this.page.evaluate((message) => chrome.runtime.sendMessage(message), { group, command, input });
    if ('error' in reply) throw new Error(`${group}.${command}: ${reply.error}`);
    return reply.value;
  }

  tabAt(url: string): Promise<number> {
    return this.page.evaluate(async (url) => (await chrome.tabs.query({ url }))[0].id, url);
  }

  /** A chat's entries, once there are more than `known` or a minute has passed. */
  entriesPast(chatId: string, known: number): Promise<Entry[]> {
    return this.page.evaluate(`(${ENTRIES_PAST})(${JSON.stringify(chatId)}, ${known})`) as Promise<Entry[]>;
  }
}
