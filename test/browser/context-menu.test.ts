import { setTimeout as sleep } from 'node:timers/promises';
import type { ElementHandle } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { type AppWithClaude, ask, launchWithClaude, turnEnd, until, type View } from '../harness';
import { resultsIn } from '../mocks/anthropic';

const WORDS = 'The kettle arrived dented';
const SELECTABLE = `<b>${WORDS}</b>`;

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude({ headful: true });
});
beforeEach(() => app.claude.reset());
afterAll(() => app.close());

async function select(frame): Promise<ElementHandle> {
  const element = await frame.waitForSelector('b');
  await element.click({ count: 3 });
  return element;
}

/** Picks the entry with the worker stopped, and presses Enter alone. Returns what the model was asked. */
async function askFromMenu(target: Pick<ElementHandle, 'click'>, keys?: string[]): Promise<string> {
  await app.idleWorker();
  const popup: View = await app.viewOpenedBy(() => app.contextMenu(target, keys));
  const quote = await popup.page.waitForSelector('.composer blockquote');
  expect(await quote.evaluate((node) => node.textContent.trim())).toBe(WORDS);
  await app.display.press('Return');
  await until('a request', () => app.claude.requests.length);
  expect(await turnEnd(popup)).toContain('Done.');
  await popup.click('button', 'New chat');
  await popup.close();
  expect(app.claude.rejections).toEqual([]);
  expect(app.claude.requests).toHaveLength(1);
  return JSON.stringify(app.claude.requests[0].messages);
}

const timesQuoted = (request: string) => request.split(WORDS).length - 1;

test('a selection reaches the chat exactly once, and Enter asks for an explanation', async () => {
  const tab = await app.openTab(app.serveHtml('help.test', SELECTABLE));
  const request = await askFromMenu(await select(tab.page));
  expect(timesQuoted(request)).toBe(1);
  expect(request).toMatch(/explain/i);
  expect(await (await app.openPopup(tab)).text()).not.toContain(WORDS);
});

test('a selection in a frame of another site', async () => {
  const widget = app.serveHtml('widget.test', SELECTABLE);
  const tab = await app.openTab(app.serveHtml('help.test', `<iframe src="${widget}"></iframe>`));
  const frame = await tab.page.waitForFrame((it) => it.url().startsWith(widget));
  expect(timesQuoted(await askFromMenu(await select(frame)))).toBe(1);
});

test('part of a text field', async () => {
  const tab = await app.openTab(app.serveHtml('help.test', `<textarea rows="1" cols="40">Unseen ${WORDS}</textarea>`));
  const field = await tab.find('textbox');
  await field.evaluate((node: HTMLTextAreaElement) => {
    node.focus();
    node.setSelectionRange(7, node.value.length);
  });
  // In a field, A is the key of "Select all". The entry stands just above the last one.
  const request = await askFromMenu(field, ['Up', 'Up', 'Return']);
  expect(timesQuoted(request)).toBe(1);
  expect(request).not.toContain('Unseen');
});

test('a selection in a PDF', async () => {
  const drawing = `BT /F 40 Tf 20 130 Td (${WORDS}) Tj ET`;
  const pdf = `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 500 200]/Contents 4 0 R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>> endobj
4 0 obj <</Length ${drawing.length}>> stream
${drawing}
endstream endobj
trailer <</Root 1 0 R>>`;
  const site = app.serve('help.test', () => new Response(pdf, { headers: { 'content-type': 'application/pdf' } }));
  const { page } = await app.openTab(`${site}/letter.pdf#toolbar=0&view=FitH`);
  const selectedText = async () =>
    (await document.querySelector('pdf-viewer').pluginController_.getSelectedText()).selectedText;
  const onText = { click: (options) => page.mouse.click(600, 150, options) };
  await until('the PDF text to be selected', async () => {
    await onText.click({ count: 3 });
    const viewer = page.frames().find((frame) => frame.url().startsWith('chrome-extension://'));
    // The viewer fails, or never answers, until it has loaded.
    return Promise.race([viewer?.evaluate(selectedText).catch(() => ''), sleep(1000)]);
  });
  expect(timesQuoted(await askFromMenu(onText))).toBe(1);
});

test('a selection keeps its lines and cells, and goes to an open side panel with no popup', async () => {
  const table = '<table><tr><td><b>Mug</b><td>2<tr><td>Kettle<td>1</table>';
  const tab = await app.openTab(app.serveHtml('help.test', table));
  const popup = await app.openPopup(tab);
  const panel = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await until('the popup to close', () => popup.page.isClosed());
  await panel.find('button', /^Tab: help.test/);
  await tab.evaluate(() => getSelection().selectAllChildren(document.querySelector('table')));
  await app.contextMenu(await tab.page.$('b'));
  await panel.find('button', 'Remove the quote');
  expect(await panel.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['POPUP'] }))).toEqual([]);
  await panel.screenshot('chat-quote');
  await ask(panel, 'How many?');
  expect(resultsIn(app.claude.requests[0])[0].value).toEqual({ text: 'Mug\t2\nKettle\t1' });
  await panel.click('button', 'New chat');
  await panel.close();
});

// A letter runs a menu entry only when it is the extension's sole one: two would make a submenu.
test('the menu has its one entry after a restart and after an update', async () => {
  for (const renew of [() => app.restart(), () => app.reloadExtension()]) {
    await renew();
    await app.inExtension(async () => {
      const exists = () =>
        chrome.contextMenus.update('ask', {}).then(
          () => true,
          () => false,
        );
      while (!(await exists())) await new Promise((tick) => setTimeout(tick, 20));
    });
    app.claude.reset();
    const tab = await app.openTab(app.serveHtml('help.test', SELECTABLE));
    expect(timesQuoted(await askFromMenu(await select(tab.page)))).toBe(1);
  }
});
