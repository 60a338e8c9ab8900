import { realpathSync } from 'node:fs';
import puppeteer, { type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import { findOrInstall } from './programs';

export interface Started {
  browser: Browser;
  extensionId: string;
}

/** Starts a browser with the unpacked extension in `folder`. */
export async function startChromium(folder: string, { args = [], ...options }: LaunchOptions): Promise<Started> {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const browser = await puppeteer.launch({
    executablePath: await findOrInstall('chromium'),
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    timeout: 90_000,
    // The headless screen is 800×600 unless told, which would cut the popup short.
    args: [
      `--load-extension=${folder}`,
      '--screen-info={1920x1080}',
      '--disable-component-update',
      ...sandbox,
      ...args,
    ],
    ...options,
  });
  // Branded Chrome ignores the flag. Installing works everywhere, but forgets site grants at each start.
  const loaded = [...(await browser.extensions()).values()].find(({ path }) => path === realpathSync(folder));
  return { browser, extensionId: loaded?.id ?? (await browser.installExtension(folder)) };
}

/** Calls what a control on chrome://extensions calls. */
export async function manageExtensions(browser: Browser, method: string, ...args: unknown[]): Promise<void> {
  const page = await browser.newPage({ background: true });
  // Any address there has the API, and this one spares drawing the page.
  await page.goto('chrome://extensions/strings.m.js');
  await page.evaluate(`chrome.developerPrivate.${method}(...${JSON.stringify(args)})`);
  await page.close();
}

export async function reloadExtension({ browser, extensionId }: Started): Promise<void> {
  await manageExtensions(browser, 'updateProfileConfiguration', { inDeveloperMode: true });
  // With this option the call returns only when the extension is back.
  await manageExtensions(browser, 'reload', extensionId, { populateErrorForUnpacked: true });
}

/** Presses the toolbar button, which opens the real popup and grants activeTab. */
export async function openPopup(tab: Page, extensionId: string): Promise<Page> {
  const extension = (await tab.browser().extensions()).get(extensionId);
  if (!extension) throw new Error('The extension is not loaded.');
  await tab.bringToFront();
  return pageOpenedBy(tab.browser(), `chrome-extension://${extensionId}/`, () => extension.triggerAction(tab));
}

/** The new popup, panel or tab under `urlPrefix` that `action` opens. */
export async function pageOpenedBy(browser: Browser, urlPrefix: string, action: () => Promise<unknown>): Promise<Page> {
  const before = new Set(browser.targets());
  await action();
  const target = await browser.waitForTarget(
    (target) => !before.has(target) && target.type() !== 'service_worker' && target.url().startsWith(urlPrefix),
  );
  const page = await target.asPage();
  await page.waitForFunction(() => location.protocol !== 'about:' && document.readyState === 'complete', {
    polling: 20,
  });
  return page;
}
