import { type Chromium, until, type View } from '../../harness';
import { chooseInTabMenu } from '../order-pages/setup';

type Handler = (request: Request) => Promise<Response>;

/** Tells the server of each press or fill that a script makes, and holds the page until it answers. */
const REPORTER = `<script>for (const type of ['click', 'input']) addEventListener(type, ({ isTrusted }) => {
  if (isTrusted) return;
  const request = new XMLHttpRequest();
  request.open('GET', '/step-begun?' + Math.random(), false);
  request.send();
}, true)</script>`;

/** Stands before an admin, to alter its pages and to hold a run in the middle of a step. */
export function meddlerFor(handle: Handler) {
  const meddler = {
    alter: undefined as ((page: string) => string) | undefined,
    /** The step goes on once this has settled. */
    onStep: undefined as (() => unknown) | undefined,
    async handle(request: Request): Promise<Response> {
      if (new URL(request.url).pathname === '/step-begun') {
        await meddler.onStep?.();
        return new Response(null, { status: 204 });
      }
      const response = await handle(request);
      if (response.status !== 200 || !/html/.test(response.headers.get('content-type') ?? '')) return response;
      const page = await response.text();
      const headers = new Headers(response.headers);
      for (const name of ['content-length', 'etag', 'last-modified']) headers.delete(name);
      headers.set('cache-control', 'no-store');
      return new Response((meddler.alter?.(page) ?? page) + REPORTER, { headers });
    },
    /** Kills the worker as the run's nth step lands on the page. Resolves once that has happened. */
    killAt(app: Chromium, nth: number): Promise<void> {
      let count = 0;
      return new Promise((killed) => {
        meddler.onStep = () => ++count === nth && app.killWorker().then(killed);
      });
    },
  };
  return meddler;
}

/** Waits until the tab's present page shows the banner, whose text stands in a closed shadow root. */
export async function untilWatched(tab: View): Promise<void> {
  await until('the banner', () => tab.evaluate(() => !!document.querySelector('html > [popover]')).catch(() => false));
}

/** Does `byHand` while Tabclerk watches, and returns the popup, open on the new action. */
export async function teach(app: Chromium, tab: View, byHand: () => Promise<void>): Promise<View> {
  const popup = await app.openPopup(tab);
  await chooseInTabMenu(popup, 'Teach an action');
  await popup.click('button', 'Start watching');
  await untilWatched(tab);
  await until('the popup to close', () => popup.page.isClosed());
  await byHand();
  await untilWatched(tab);
  const reopened = await app.openPopup(tab);
  await reopened.click('button', 'Done');
  await reopened.find('button', 'Save action');
  return reopened;
}

export async function saveAs(popup: View, name: string): Promise<void> {
  await popup.fill('textbox', 'Name', name);
  await popup.click('button', 'Save action');
  await popup.waitForText('Saved the action');
}

/** Types with the keyboard, since the recorder hears only what a person does. */
export async function typeIn(tab: View, selector: string, text: string): Promise<void> {
  await (await tab.page.waitForSelector(selector, { visible: true })).click({ count: 3 });
  await tab.page.keyboard.type(text);
}

/** Presses an action's button on the order card that the chat shows, and fills in its form. */
export async function pressOnCard(popup: View, name: string, values: Record<string, string>): Promise<void> {
  await popup.click('button', name);
  for (const [label, value] of Object.entries(values)) {
    await popup.find('form', name);
    await popup.fill((await popup.has('combobox', label)) ? 'combobox' : 'textbox', label, value);
  }
  if (Object.keys(values).length > 0) await popup.click('button', 'Review');
}

export async function setCap(app: Chromium, dollars: number): Promise<void> {
  const file = { format: 'tabclerk-settings', version: 1, settings: { refundCap: { USD: dollars } } };
  await app.inExtension(async (text) => {
    const { value } = await chrome.runtime.sendMessage({ group: 'settings', command: 'previewImport', input: text });
    const input = { text, chosen: value.changes };
    await chrome.runtime.sendMessage({ group: 'settings', command: 'applyImport', input });
  }, JSON.stringify(file));
}
