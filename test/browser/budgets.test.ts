import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtExtension } from '../../scripts/lib/build';
import { type AppWithClaude, ask, launchWithClaude } from '../harness';

let app: AppWithClaude;
beforeAll(async () => {
  app = await launchWithClaude();
});
afterAll(() => app.close());

test('install asks for no site but the fixed API hosts, and nothing runs in pages unasked', async () => {
  for (const key of ['content_scripts', 'web_accessible_resources', 'externally_connectable']) {
    expect(app.manifest).not.toHaveProperty(key);
  }
  const { origins, permissions } = await app.inExtension(() => chrome.permissions.getAll());
  expect(origins).toContain('https://api.anthropic.com/*');
  for (const origin of origins) expect(origin).toMatch(/^https:\/\/(\*\.)?[\w-]+(\.[\w-]+)+\/\*$/);
  for (const broad of ['debugger', 'tabs', 'history', 'cookies', 'webRequest'])
    expect(permissions).not.toContain(broad);
});

test('the worker is a classic script, whose compiled code Chrome keeps', () => {
  expect(app.manifest.background).toEqual({ service_worker: `worker-${app.manifest.version}.js` });
});

test('the popup loads at most 50 kB of gzipped script, with an answer drawn', async () => {
  const tab = await app.openTab(app.serveHtml('shop.test', 'Shop'));
  await ask(await app.openPopup(tab), 'Hello');
  const popup = await app.openPopup(tab);
  await popup.waitForText('Done.');
  await expect.poll(() => popup.evaluate(() => document.activeElement.ariaLabel)).toBe('Message');
  // The debugger names every script parsed so far, whether imported statically or not.
  const client = await popup.page.createCDPSession();
  const urls = new Set<string>();
  client.on('Debugger.scriptParsed', ({ url }) => url.startsWith(app.extensionUrl()) && urls.add(url));
  await client.send('Debugger.enable');
  const sizes = [...urls].map(
    (url) => gzipSync(readFileSync(path.join(builtExtension('chrome'), new URL(url).pathname))).length,
  );
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(50_000);
});

test('the default system prompt and tools stay within 9,000 characters, and are cached', async () => {
  await ask(await app.openPopup(await app.openTab(app.serveHtml('shop.test', 'Shop'))), 'Hello');
  const { system, tools } = app.claude.requests.at(-1);
  expect(JSON.stringify({ system, tools }).length).toBeLessThanOrEqual(9000);
  expect(system.at(-1).cache_control).toMatchObject({ type: 'ephemeral' });
});
