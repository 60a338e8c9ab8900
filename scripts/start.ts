// Usage: npm start [-- --headless] [--profile FOLDER]
import { mkdir } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { serve } from '@hono/node-server';
import type { Page } from 'puppeteer-core';
import { demoShop } from '../demo/shop';
import { WAITING_TICKET } from '../demo/tickets';
import manifest from '../manifest.json' with { type: 'json' };
import { buildExtension, ROOT } from './lib/build';
import { manageExtensions, openPopup, reloadExtension, type Started, startChromium } from './lib/chromium';

/** A saved order page keeps its address, so the shop stays on one port when it can. */
const USUAL_PORT = 4821;

const { values: options } = parseArgs({
  options: {
    headless: {
      type: 'boolean',
      default: process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY,
    },
    profile: { type: 'string', default: path.join(ROOT, '.profile') },
  },
});

const control = (role: string, name: string): string => `::-p-aria([role="${role}"][name="${name}"])`;

function serveShop(port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const listening = (address: AddressInfo): void => resolve(`http://127.0.0.1:${address.port}/orders`);
    serve({ fetch: demoShop(), hostname: '127.0.0.1', port }, listening).on('error', reject);
  });
}

/** Goes through Settings, which checks the key. A key that fails is reported, and the demo goes on without it. */
async function storeKey({ browser, extensionId }: Started, key: string): Promise<void> {
  const settings = await browser.newPage();
  await settings.goto(`chrome-extension://${extensionId}/${manifest.options_ui.page}`);
  await settings.locator(control('textbox', 'Anthropic API key')).fill(key);
  const workspace = process.env.ANTHROPIC_WORKSPACE_ID;
  if (workspace) await settings.locator(control('textbox', 'Workspace ID')).fill(workspace);
  await settings.locator(control('button', 'Save')).click();
  const outcome = await settings.waitForSelector('[role=status]:is(.success, .error)', { timeout: 120_000 });
  const said = await outcome?.evaluate((status) => status.textContent);
  console.log(`ANTHROPIC_API_KEY: ${said}`);
  if (said?.includes('Workspace ID')) console.log('For npm start, set ANTHROPIC_WORKSPACE_ID.');
  await settings.close();
}

/** As a user would, but with the site allowed first, so that no prompt shows. */
async function saveOrderList(started: Started, shop: Page): Promise<void> {
  const { browser, extensionId } = started;
  await manageExtensions(browser, 'addHostPermission', extensionId, 'http://127.0.0.1/*');
  const popup = await openPopup(shop, extensionId);
  await popup.locator('.tab-chip').click();
  await popup.locator(control('button', 'Save as order page')).click();
  await popup.waitForSelector('.toast:is(.success, .error)', { timeout: 120_000 });
  await popup.close();
}

/** The ticket's order shows unasked. With a key, a reply is drafted too, and left for approval. */
async function answerTicket(popup: Page): Promise<string> {
  await popup.locator(control('button', 'New chat')).click();
  await popup.waitForSelector('.unasked .order', { timeout: 120_000 });
  if (await popup.$('.ticket-bar button')) {
    await popup.locator('.ticket-bar button').click();
    await popup.waitForSelector('.approval, [role=log]:not([aria-busy=true], .unasked)', { timeout: 120_000 });
  }
  const lines = await popup.$$eval('.order .facts > div, .markdown, .approval .prose, .note p', (parts) =>
    parts.map((part) => {
      const label = part.querySelector('dt')?.textContent;
      if (label) return `${label.padEnd(10)}${part.querySelector('dd bdi')?.textContent}`;
      // biome-ignore lint/performance/useDomNodeTextContent: an answer keeps the breaks between its blocks.
      return `\n${(part as HTMLElement).innerText}`;
    }),
  );
  return [`Ticket ${WAITING_TICKET.number}: ${WAITING_TICKET.subject}`, '', ...lines].join('\n');
}

/** The popup is a window of its own, so its picture is laid over the shop where it shows. */
async function saveScreenshot(shop: Page, popup: Page): Promise<string> {
  const file = path.join(ROOT, 'artifacts', 'demo.png');
  const picture = await popup.screenshot({ encoding: 'base64', captureBeyondViewport: false });
  await shop.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    image.style.cssText = 'position: fixed; top: 12px; right: 16px; border-radius: 10px; box-shadow: 0 8px 40px #0005';
    await document.body.appendChild(image).decode();
  }, picture);
  await mkdir(path.dirname(file), { recursive: true });
  await shop.screenshot({ path: file });
  return file;
}

console.log('Building Tabclerk…');
const extension = buildExtension('chrome');
const shopUrl = await serveShop(USUAL_PORT).catch(() => serveShop(0));
const started = await startChromium(extension, {
  headless: options.headless,
  userDataDir: options.profile,
  ignoreDefaultArgs: ['--enable-automation'],
  args: ['--window-size=1440,920'],
});
const { browser, extensionId } = started;
// A profile that has run before would go on with the last build's worker.
await reloadExtension(started);
await manageExtensions(browser, 'updateExtensionConfiguration', { extensionId, pinnedToToolbar: true });
if (process.env.ANTHROPIC_API_KEY) await storeKey(started, process.env.ANTHROPIC_API_KEY);

const [shop = await browser.newPage()] = await browser.pages();
await shop.goto(shopUrl);
await saveOrderList(started, shop);
await shop.goto(new URL(`/tickets/${WAITING_TICKET.number}`, shopUrl).href);
const popup = await openPopup(shop, extensionId);

if (options.headless) {
  console.log(`\n${await answerTicket(popup)}\n`);
  console.log(`Screenshot: ${await saveScreenshot(shop, popup)}`);
  await browser.close();
  process.exit(0);
}
console.log(
  `The demo shop is at ${shopUrl}. Try "Draft a reply", or "Triage these" in its inbox. Close the browser to stop.`,
);
browser.on('disconnected', () => process.exit(0));
