import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Chromium, launch } from '../harness';

let app: Chromium;
beforeAll(async () => {
  app = await launch();
});
afterAll(() => app.close());

const readActiveTab = async () => {
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  return chrome.scripting.executeScript({ target: { tabId: tab.id as number }, func: () => document.title }).then(
    ([frame]) => frame.result,
    () => 'no access',
  );
};

test('a tab is closed to the extension until the popup opens on it, or its site is granted', async () => {
  const tab = await app.openTab(app.serveHtml('shop.test', '<title>Shop</title>'));
  expect(await app.inExtension(readActiveTab)).toBe('no access');
  expect(await (await app.openPopup(tab)).evaluate(readActiveTab)).toBe('Shop');
  expect(await (await app.openPopup(tab)).evaluate(readActiveTab)).toBe('Shop');

  await app.openTab(app.serveHtml('other.test', '<title>Other</title>'));
  await app.grant('https://other.test');
  expect(await app.inExtension(readActiveTab)).toBe('Other');
});

test('a body that errors is cut after what it sent, and unknown hosts are refused', async () => {
  const tab = await app.openTab(app.serveHtml('shop.test', 'Shop').replace('https', 'http'));
  async function* halfAnswer() {
    yield Buffer.from('half');
    await tab.waitForText('half');
    throw new Error('cut');
  }
  app.serve('shop.test', () => new Response(ReadableStream.from(halfAnswer())));
  const reading = tab.evaluate(async () => {
    for await (const text of (await fetch('/')).body.pipeThrough(new TextDecoderStream())) document.body.append(text);
  });
  await expect(reading).rejects.toThrow('network error');
  await expect(tab.evaluate(() => fetch('https://nowhere.test/x'))).rejects.toThrow('Failed to fetch');
  expect(app.refused).toContain('https://nowhere.test/x');
});

test('forms, files and axe work by role and name', async () => {
  const form = `<label>Note <input value="old"></label> <input type="file" aria-label="Choose"> <img src="data:,">
    <a download="a.csv" href="data:text/csv,1;2">Export</a>`;
  const tab = await app.openTab(app.serveHtml('shop.test', form));
  await tab.fill('textbox', 'Note', 'new');
  expect(await tab.text('textbox', /^No/)).toBe('new');
  const saved = await app.download(() => tab.click('link', 'Export'));
  expect(saved).toMatchObject({ name: 'a.csv', text: '1;2' });
  await tab.upload('Choose', saved.path);
  expect(await tab.text('button', 'Choose')).toContain('a.csv');
  expect((await tab.axe()).join()).toContain('dark: image-alt');
});

test('a click follows a button that moves, and what takes its place gets none', async () => {
  const tab = await app.openTab(
    app.serveHtml(
      'shop.test',
      `<button onclick="out.append('Other')" id="other" hidden>Other</button>
      <button onclick="out.append('Wanted')" onpointermove="other.hidden = false">Wanted</button><p id="out"></p>
      <style>button:not([hidden]) { display: block; width: 80px }</style>`,
    ),
  );
  await tab.click('button', 'Wanted');
  expect(await tab.evaluate('out.textContent')).toBe('Wanted');
});

test('storage and grants outlive the worker, a restart and a reload', async () => {
  await app.inExtension(() => chrome.storage.local.set({ kept: 1 }));
  await app.grant('https://other.test');
  await app.idleWorker();
  await app.restart();
  await app.reloadExtension();
  expect(await app.workerId()).toBeDefined();
  expect(await app.inExtension(() => chrome.storage.local.get('kept'))).toEqual({ kept: 1 });
  expect(await app.inExtension(() => chrome.permissions.contains({ origins: ['https://other.test/*'] }))).toBe(true);
});
