import type { Chromium, View } from '../../harness';

/**
 * Calls the built page script as the worker does, but with no chat around it, and times it inside the page.
 * Open it before the tabs that it is for, so that they are in front. Their origin needs a grant.
 */
export async function pageCaller(app: Chromium, script = 'records') {
  const view = await app.openTab(app.extensionUrl('manifest.json'));
  // A string, since extension pages allow no eval and tsx rewrites named functions.
  return (url: string, handler: string, input: unknown, site = {}): Promise<{ value; error?: string; ms: number }[]> =>
    view.page.evaluate(`(async ([url, file, handler, input, site]) => {
      const tab = (await chrome.tabs.query({})).find((tab) => tab.url === url);
      const target = { tabId: tab.id, allFrames: true };
      const loaded = await chrome.scripting.executeScript({ target, func: () => Boolean(globalThis.tabclerk?.${script}) });
      if (!loaded.every(({ result }) => result)) await chrome.scripting.executeScript({ target, files: [file] });
      const func = async (handler, input, site) => {
        const start = performance.now();
        const reply = await tabclerk.${script}.call('test', handler, input, site);
        return { ...JSON.parse(reply), ms: performance.now() - start };
      };
      return (await chrome.scripting.executeScript({ target, func, args: [handler, input, site] })).map(({ result }) => result);
    })(${JSON.stringify([url, `src/page/${script}/script.js`, handler, input, site])})`) as never;
}

/** A highlight may fade before a slow machine looks, so each page that the tab loads keeps the text of its own. */
export async function recordHighlights(tab: View) {
  const keep = `window.highlighted = new Set();
    setInterval(() => document.getAnimations().forEach(({ effect }) => highlighted.add(effect.target.textContent)), 50)`;
  await tab.page.evaluateOnNewDocument(keep);
  await tab.evaluate(keep);
  // The tab may be between two pages.
  return () => tab.evaluate('[...highlighted].join()').catch(() => '');
}
