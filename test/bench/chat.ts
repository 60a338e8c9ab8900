// Drives the chat for timing. Nothing here asks for a role, which would turn on the accessibility tree.
import type { Chromium, View } from '../harness';

export const PLACES = ['Popup', 'Panel'] as const;
export type Place = (typeof PLACES)[number];

/** The popup's button would wake the worker, so the panel is opened from a page that runs none of the extension's code. */
async function openPanel(app: Chromium, tab: View): Promise<View> {
  await tab.page.bringToFront();
  const opener = await app.browser.newPage({ background: true });
  await opener.goto(app.extensionUrl('manifest.json'));
  const { id } = await opener.evaluate(() => chrome.windows.getCurrent());
  const panel = await app.viewOpenedBy(() => opener.evaluate((windowId) => chrome.sidePanel.open({ windowId }), id));
  await opener.close();
  return panel;
}

export async function openChat(app: Chromium, tab: View, place: Place): Promise<View> {
  const chat = place === 'Popup' ? await app.openPopup(tab) : await openPanel(app, tab);
  await chat.page.waitForSelector('textarea');
  return chat;
}

/** Source for the page: resolves on the first change after which `holds` is true. */
const ONCE = `(holds) => new Promise((done) => {
  const check = () => holds() && (observer.disconnect(), done());
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  check();
})`;

/** Milliseconds from the script `action` until the expression `shown` is true. */
export function timeInPage(chat: View, action: string, shown: string): Promise<number> {
  return chat.page.evaluate(`(async () => {
    const start = performance.now();
    ${action};
    await (${ONCE})(() => ${shown});
    return performance.now() - start;
  })()`) as Promise<number>;
}

/** A script that puts text in a field. */
export const typing = (selector: string, text: string): string =>
  `Object.assign(document.querySelector('${selector}'), { value: ${JSON.stringify(text)} })
    .dispatchEvent(new Event('input', { bubbles: true }))`;

const LOG = `document.querySelector('[role=log]')`;
const ENTER = `document.querySelector('textarea')
  .dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true }))`;

interface Question {
  message: string;
  /** Text that the log does not hold until then. */
  shown: string;
  /** With the worker stopped. */
  isCold?: boolean;
  /** In a new chat, by default. */
  isNew?: boolean;
}

/** Milliseconds from Enter until the log shows the text. It returns when the turn has ended. */
export async function timeAnswer(app: Chromium, chat: View, question: Question): Promise<number> {
  const { message, shown, isCold = false, isNew = true } = question;
  const idle = () => timeInPage(chat, '', `${LOG}.ariaBusy !== 'true'`);
  if (isNew) await chat.page.click('[aria-label="New chat"]');
  await idle();
  // An open chat wakes a new worker after 50 ms, so nothing more may come between this and Enter.
  if (isCold) await app.killWorker();
  const ms = await timeInPage(
    chat,
    `${typing('textarea', message)}; ${ENTER}`,
    `${LOG}.textContent.includes(${JSON.stringify(shown)})`,
  );
  await idle();
  return ms;
}
