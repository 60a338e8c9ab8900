import { resolve } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { demoShop } from '../../demo/shop';
import { type AppWithClaude, ask, type Firefox, gate, launchFirefox, send, turnEnd, withClaude } from '../harness';
import { API_HOST } from '../mocks/anthropic';

const SHOP = 'https://shop.test';
const ASK = 'Ask Tabclerk about selection';
const ENTER = '\uE007';

let app: AppWithClaude<Firefox>;
beforeAll(async () => {
  app = await withClaude(await launchFirefox());
  app.serve('shop.test', demoShop());
});
beforeEach(() => app.claude.reset());
afterEach(() => expect(app.claude.rejections).toEqual([]));
afterAll(() => app.close());

async function newChatOn(path: string) {
  const tab = await app.openTab(SHOP + path);
  const popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
  return { tab, popup };
}

async function openMenuOnSelection() {
  const tab = await app.openTab(
    app.serveHtml('help.test', '<h1 style="display: inline">The kettle arrived dented</h1>'),
  );
  await tab.evaluate(() => getSelection().selectAllChildren(document.querySelector('h1')));
  return app.openContextMenu(tab, await tab.find('heading'));
}

test('the popup is wide enough to use', async () => {
  const popup = await app.openPopup(await app.openTab(SHOP));
  expect(await popup.evaluate(() => innerWidth)).toBeGreaterThan(320);
});

test('an order question shows its card, and is answered in one request', async () => {
  const { popup } = await newChatOn('/orders');
  app.claude.script('It left the warehouse.');
  const transcript = await ask(popup, 'Where is order ORD-12345?');
  expect(transcript).toContain('1Z999AA10123456784');
  expect(transcript).toContain('It left the warehouse.');
  expect(app.claude.requests).toHaveLength(1);
});

test('an order on a later page of the list is found', async () => {
  const { popup } = await newChatOn('/orders?page=3');
  const { value } = await app.callTool(popup, 'lookup_order_on_page', { query: 'ORD-67890' });
  expect(value).toMatchObject({ status: 'found', orders: [{ Order: 'ORD-67890', Status: 'Processing' }] });
});

test('the page and its selection are read', async () => {
  const { tab, popup } = await newChatOn('/tickets/4821');
  await tab.evaluate(() => getSelection().selectAllChildren(document.querySelector('h1')));
  expect((await app.callTool(popup, 'read_selected_text')).content).toContain('Has my order shipped?');
  expect((await app.callTool(popup, 'read_page')).content).toContain('maya.thompson@example.com');
});

test('an approved reply lands in the reply box', async () => {
  const { tab, popup } = await newChatOn('/tickets/4821');
  const text = 'Hi Maya,\n\nIt has shipped.';
  expect((await app.callTool(popup, 'insert_reply', { text }, 'Approve')).is_error).toBeFalsy();
  expect(await tab.text('textbox', 'Reply')).toBe(text);
});

test('the context menu wakes the extension, and Enter asks about the selection', async () => {
  // An open popup would ask the stopping worker for a selection, and Firefox may deliver that after the click.
  await app.closePopups();
  await app.killWorker();
  expect(await openMenuOnSelection()).toEqual([ASK]);
  const popup = await app.viewOpenedBy(() => app.clickInBrowser(`menuitem[label="${ASK}"]`));
  await popup.waitForText('The kettle arrived dented');
  app.claude.script('They mean it was damaged.');
  await popup.type(await popup.find('textbox', 'Message'), ENTER);
  await popup.waitForText('They mean it was damaged.');
  expect(JSON.stringify(app.claude.requests).split('The kettle arrived dented')).toHaveLength(2);
});

test('Enter does not send while text is being composed', async () => {
  const { popup } = await newChatOn('/orders');
  await popup.fill('textbox', 'Message', 'ちゅうもん');
  await popup.evaluate(() => {
    for (const state of [{ isComposing: true }, { keyCode: 229 }]) {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...state }));
    }
  });
  await popup.type(await popup.find('textbox', 'Message'), `は?${ENTER}`);
  await popup.waitForText('Done.');
  expect(app.claude.requests).toHaveLength(1);
  expect(JSON.stringify(app.claude.requests)).toContain('ちゅうもんは?');
});

test('the Settings button opens Settings', async () => {
  const { popup } = await newChatOn('/orders');
  const settings = await app.viewOpenedBy(() => popup.click('button', 'Settings'));
  await settings.waitForText('Anthropic API key');
  await settings.close();
});

test('the sidebar takes over a chat in mid-stream', async () => {
  const { popup } = await newChatOn('/orders');
  const { opened, open } = gate();
  app.claude.script({
    content: [{ type: 'text', text: 'First half, second half.' }],
    hold: { after: 1, until: opened },
  });
  await send(popup, 'Hello');
  await popup.waitForText('First half');
  const sidebar = await app.viewOpenedBy(() => popup.click('button', 'Open in side panel'));
  await sidebar.waitForText('First half');
  open();
  await sidebar.waitForText('second half.');
  await app.marionette.run(() => SidebarController.hide());
});

test('the paperclip leads to a real file dialog in the sidebar, which also takes the context menu', async () => {
  const { popup } = await newChatOn('/orders');
  const sidebar = await app.viewOpenedBy(() => popup.click('button', 'Attach files'));
  const choose = await sidebar.find('button', 'Choose files');
  await app.display.chooseFile(resolve('LICENSE'), () => app.clickWithMouse(sidebar, choose));
  await sidebar.click('button', 'Remove LICENSE');

  await app.display.xdotool('search', '--onlyvisible', '--classname', 'Navigator', 'windowfocus');
  await openMenuOnSelection();
  await app.clickInBrowser(`menuitem[label="${ASK}"]`);
  await sidebar.waitForText('The kettle arrived dented');
  expect(await sidebar.evaluate('browser.extension.getViews({ type: "popup" }).length')).toBe(0);
  await sidebar.click('button', 'Remove the quote');
  await app.marionette.run(() => SidebarController.hide());
});

test('a revoked API host gets a grant button, and the turn goes on once it is allowed', async () => {
  await app.revoke(`https://${API_HOST}`);
  const { tab, popup } = await newChatOn('/orders');
  expect(await ask(popup, 'Hello')).toContain(`needs your permission to reach ${API_HOST}`);
  app.claude.script('Back again.');
  await app.allowPrompt(() => popup.click('button', /^Allow/));
  await expect.poll(() => app.claude.requests).toHaveLength(1);
  const reopened = await app.openPopup(tab);
  await reopened.waitForText('Back again.');
  await turnEnd(reopened);
});

test('the menu has its one entry after an update and after a restart', async () => {
  await app.reloadExtension();
  expect(await openMenuOnSelection()).toEqual([ASK]);
  await app.restart();
  expect(await openMenuOnSelection()).toEqual([ASK]);
});
