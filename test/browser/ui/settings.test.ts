import { afterAll, expect, test } from 'vitest';
import { ask, launch, turnEnd, untilStored } from '../../harness';
import { API_HOST, API_KEY, mockAnthropic } from '../../mocks/anthropic';
import { KEYS, PURCHASING_SPEC } from '../../mocks/team-tools';
import { asked, END, seedChats } from './support';

const api = mockAnthropic();
const app = await launch();
app.serve(API_HOST, api.handle);
const tab = await app.openTab(app.serveHtml('shop.test', '<title>Shop</title>'));
afterAll(() => app.close());

test('the first run leads from the popup to a checked key and a chosen model', async () => {
  let popup = await app.openPopup(tab);
  await popup.find('button', 'Add your key');
  expect(await popup.axe()).toEqual([]);
  await popup.screenshot('chat-first-run');
  expect(await ask(popup, 'Hello there')).toContain('Add an Anthropic API key');

  const settings = await app.openSettings();
  await settings.fill('textbox', 'Anthropic API key', 'sk-ant-wrong');
  expect(await settings.all('button', /save/i)).toHaveLength(1);
  await settings.click('button', 'Save');
  await settings.waitForText('did not accept');
  expect(await settings.text()).not.toContain('in Settings');
  expect(await settings.axe()).toEqual([]);
  await settings.fill('textbox', 'Anthropic API key', ` ${API_KEY} `);
  await settings.page.keyboard.press('Enter');
  await settings.waitForText('The key works');
  await expect.poll(() => settings.text('combobox', 'Model')).toContain('claude-sonnet-5-6');
  await settings.fill('combobox', 'Model', 'Claude Haiku 5.5');
  await untilStored(settings, 'model', 'claude-haiku-5-5');

  popup = await app.openPopup(tab);
  await popup.waitForText('Your key is stored');
  expect(await ask(popup, 'Hello')).not.toMatch(/API key|Your key/);
  expect(api.requests.at(-1).model).toBe('claude-haiku-5-5');
  await settings.close();
});

test('a gateway, standing instructions and a saved prompt reach the request', async () => {
  const gateway = mockAnthropic();
  await app.grant(app.serve('gateway.test', gateway.handle));
  const settings = await app.openSettings();
  await settings.fill('textbox', 'Base URL', 'gateway.test/v1/');
  await settings.click('button', 'Save');
  await settings.waitForText('The key works');
  await expect.poll(() => settings.text('textbox', 'Base URL')).toBe('https://gateway.test');

  await settings.click('link', 'Chat');
  await settings.fill('textbox', 'Standing instructions', 'Sign off as Sam.');
  await settings.fill('textbox', /^Cost limit/, 'lots');
  await settings.waitForText('Enter an amount above zero');
  await settings.fill('textbox', /^Cost limit/, '$0,50');
  await settings.page.keyboard.press('Tab');
  await expect.poll(() => settings.text('textbox', /^Cost limit/)).toBe('0.5');
  await settings.fill('textbox', /^Cost limit/, '');
  await settings.page.keyboard.type('5,000');
  await settings.waitForText('Enter an amount above zero');
  await untilStored(settings, 'turnCostLimit', '0.5');
  await untilStored(settings, 'standingInstructions', 'Sign off as Sam.');

  await settings.click('link', 'Prompts');
  await settings.fill('textbox', 'Name', 'Soften');
  await settings.fill('textbox', 'Text', 'Make {Selection} kinder.');
  await settings.click('link', 'Chat');
  await settings.find('dialog', 'Discard your changes?');
  await settings.click('button', 'Cancel');
  await settings.click('button', 'Save prompt');
  await untilStored(settings, 'savedPrompts', 'Soften');
  await settings.click('button', 'Delete Soften');
  await untilStored(settings, 'savedPrompts', '[]');
  await settings.click('button', 'Undo');
  await settings.find('button', 'Edit Soften');
  await untilStored(settings, 'savedPrompts', 'Soften');

  const popup = await app.openPopup(tab);
  await popup.click('button', 'New chat');
  await turnEnd(popup);
  await popup.fill('textbox', 'Message', '/sof');
  await popup.click('option', /^Soften/);
  await popup.waitForText('Done.');
  await turnEnd(popup);
  expect(JSON.stringify(gateway.requests.at(-1))).toContain('Sign off as Sam.');
  expect(JSON.stringify(gateway.requests.at(-1))).toContain('Make the text selected on the page kinder.');
  await settings.close();
});

test("an imported tool's secret is entered in its row, once for its host", async () => {
  await app.grant('https://eu.purchasing.test');
  const settings = await app.openSettings('#http-tools');
  await (await settings.page.waitForSelector('input[type=file]')).uploadFile(PURCHASING_SPEC);
  await settings.waitForText('Get one purchase order');
  await settings.click('button', 'Import 3 tools');
  await settings.click('button', 'Enter secrets for get_purchase_order');
  await settings.fill('textbox', /^secret\./, KEYS.purchasing);
  await settings.click('button', 'Save secrets');
  await expect.poll(() => settings.has('button', /^(Enter|Save) secrets/)).toBe(false);

  await (await settings.find('button', 'Remove get_purchase_order')).click({ count: 2 });
  await settings.click('button', 'Remove for good: get_purchase_order');
  await expect.poll(() => settings.has('switch', 'get_purchase_order')).toBe(false);
  await settings.close();
});

test('marks for secrets, grants and what an export leaves out follow changes made elsewhere', async () => {
  const send = (group, command, input) =>
    app.inExtension((message) => chrome.runtime.sendMessage(message), { group, command, input });
  const headers = [{ name: 'Authorization', value: 'Bearer {{secret.token}}' }];
  const tool = { name: 'ping', description: 'Ping', parameters: [], method: 'GET', url: 'https://ping.test/', headers };
  const settings = await app.openSettings('#http-tools');
  await send('httpTools', 'add', [tool]);
  await settings.find('button', 'Enter secrets for ping');
  await send('httpTools', 'saveSecrets', { tool, secrets: { token: 'hunter22' } });
  await expect.poll(() => settings.has('button', 'Enter secrets for ping')).toBe(false);

  await settings.click('link', 'Company');
  const url = 'https://mcp.test/s/q7RxT2mKp9ZvB4nLw8Yc/mcp';
  await send('mcp', 'add', { name: 'Zaps', url, auth: 'none' });
  await settings.waitForText('may hold a key: Zaps');
  await settings.screenshot('settings-left-out');
  await send('mcp', 'remove', 'zaps');

  await app.inExtension(async () => {
    const db = await new Promise((opened) => {
      indexedDB.open('tabclerk').onsuccess = ({ target }) => opened(target.result);
    });
    const pages = [{ name: 'Orders', url: 'https://admin.test/orders' }];
    db.transaction('settings', 'readwrite').objectStore('settings').put(pages, 'orderPages');
    db.close();
  });
  await settings.click('link', 'Order pages');
  await settings.waitForText('no longer has access');
  await app.grant('https://admin.test');
  await expect.poll(() => settings.text()).not.toContain('no longer has access');
  await settings.close();
});

test('leaving the tool editor asks first, if anything was changed', async () => {
  const settings = await app.openSettings('#http-tools');
  await settings.click('button', 'New tool');
  await settings.click('button', 'Cancel');
  await settings.click('button', 'New tool');
  await settings.fill('textbox', 'Name', 'get_invoice');
  await settings.click('link', 'Chat');
  await settings.find('dialog', 'Discard your changes?');
  await settings.screenshot('settings-unsaved');
  await settings.page.keyboard.press('Escape');
  await expect.poll(() => settings.evaluate(() => location.hash)).toBe('#http-tools');
  expect(await settings.text('textbox', 'Name')).toBe('get_invoice');
  await settings.click('button', 'Cancel');
  await settings.click('button', 'Discard');
  await settings.find('button', 'New tool');
  await settings.click('link', 'Chat');
  await settings.find('textbox', 'Standing instructions');
  await settings.close();
});

test('every section passes axe in both themes, and fits a narrow window', async () => {
  const settings = await app.openSettings();
  await settings.find('navigation');
  for (const hash of await settings.evaluate(() => [...document.querySelectorAll('nav a')].map((link) => link.hash))) {
    await settings.page.click(`nav a[href="${hash}"]`);
    await settings.page.waitForSelector(`nav a[href="${hash}"][aria-current]`);
    expect([hash, await settings.axe(), settings.errors]).toEqual([hash, [], []]);
    await settings.page.setViewport({ width: 360, height: 800 });
    const fits = () => settings.evaluate(() => innerWidth === 360 && document.documentElement.scrollWidth <= 360);
    await expect.poll(fits, { message: hash }).toBe(true);
    await settings.screenshot(`settings-${hash.slice(1)}`);
    await settings.page.setViewport({ width: 1100, height: 800 });
  }
  await settings.close();
});

test('Undo makes no twin of a prompt', async () => {
  const settings = await app.openSettings('#prompts');
  const save = async (name) => {
    await settings.fill('textbox', 'Name', name);
    await settings.fill('textbox', 'Text', 'Thank them.');
    await settings.click('button', 'Save prompt');
    await settings.waitForText(`Saved "${name}"`);
  };
  await save('Thanks');
  await settings.click('button', 'Delete Thanks');
  await save('THANKS');
  await settings.click('button', 'Undo');
  await settings.waitForText('You already have a prompt named "Thanks"');
  expect(await settings.all('button', /^Edit thanks/i)).toHaveLength(1);
  await settings.screenshot('settings-undo');
  await settings.close();
});

test('a shorter retention asks first, and "delete everything" leaves nothing, even in open tabs', async () => {
  await seedChats(app, [{ id: 'old', entries: [asked('Long ago'), END], updatedAt: Date.now() - 40 * 86_400_000 }]);
  await (await app.openPopup(tab)).fill('textbox', 'Message', 'a private draft');
  const settings = await app.openSettings('#privacy');
  await settings.fill('combobox', 'Keep chats', 'For 30 days');
  expect(await settings.text('dialog')).toContain('1 of your chats is older');
  await settings.click('button', 'Cancel');
  await expect.poll(() => settings.text('combobox', 'Keep chats')).toBe('0');
  await settings.fill('combobox', 'Keep chats', 'For 30 days');
  const panel = await app.openTab(app.extensionUrl('src/ui/chat/panel.html'));
  await panel.click('button', 'History');
  await panel.find('button', 'Options for old');
  await settings.click('button', 'Delete them');
  await expect.poll(() => panel.has('button', 'Options for old')).toBe(false);

  await settings.click('switch', 'Mask personal data');
  const [privacy, prompts] = [await app.openSettings('#privacy'), await app.openSettings('#prompts')];
  const isMasking = () => privacy.evaluate(() => document.querySelector('[role=switch]').checked);
  await prompts.find('button', 'Edit THANKS');
  await privacy.find('switch');
  await expect.poll(isMasking).toBe(true);
  await settings.click('button', 'Delete everything');
  await settings.click('button', 'Delete for good');
  await settings.waitForText('Everything has been deleted');
  await privacy.find('switch');
  await expect.poll(isMasking).toBe(false);
  await expect.poll(() => prompts.has('button', /^Edit /)).toBe(false);
  const popup = await app.openPopup(tab);
  await popup.find('button', 'Add your key');
  expect(await popup.text('textbox', 'Message')).toBe('');
  await popup.click('button', 'History');
  await popup.waitForText('Your chats will be kept here');
});
