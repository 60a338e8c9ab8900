import puppeteer, { type Browser, type LaunchOptions, type Page } from 'puppeteer-core';
import { findOrInstall } from './programs';

/** Starts a browser that takes `installExtension`, which unlike --load-extension also works in branded Chrome. */
export async function startChromium({ args = [], ...options }: LaunchOptions): Promise<Browser> {
  return puppeteer.launch({
    executablePath: await findOrInstall('chromium'),
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    timeout: 90_000,
    args: ['--disable-component-update', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args],
    ...options,
  });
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
