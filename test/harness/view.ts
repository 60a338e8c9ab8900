import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import axe from 'axe-core';
import type { ElementHandle, Page } from 'puppeteer-core';
import { ROOT } from '../../scripts/lib/build';
import { isNamed, type Name, Screen } from './screen';
import { PATIENCE } from './until';

const THEMES = ['light', 'dark'] as const;

/** Runs in the page. The mouse aims at a point, so what moves under it meanwhile is kept from taking the click. */
function watchClick(node: HTMLInputElement) {
  const watch = { hasLanded: false, end: new AbortController() };
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    addEventListener(
      type,
      (event) => {
        if (watch.hasLanded || !event.isTrusted) return;
        if ([node, ...(node.labels ?? [])].some((it) => event.composedPath().includes(it))) {
          watch.hasLanded = type === 'click';
        } else {
          event.preventDefault();
          event.stopImmediatePropagation();
        }
      },
      { capture: true, signal: watch.end.signal },
    );
  }
  return watch;
}

/** A screen in Chromium. `page` is Puppeteer's, for all else. */
export class View extends Screen<ElementHandle<HTMLElement>> {
  constructor(readonly page: Page) {
    super();
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => this.errors.push(String(error)));
  }

  readonly evaluate: Page['evaluate'] = (run, ...args) => this.page.evaluate(run, ...args);

  async all(role: string, name?: Name): Promise<ElementHandle<HTMLElement>[]> {
    // The accessibility tree answers only while its page is being drawn.
    if (await this.evaluate(() => document.hidden)) await this.page.bringToFront();
    const client = await this.page.createCDPSession();
    const { root } = await client.send('DOM.getDocument', { depth: 0 });
    const { nodes } = await client.send('Accessibility.queryAXTree', { backendNodeId: root.backendNodeId, role });
    await client.detach();
    const matches = nodes.filter((node) => !node.ignored && isNamed(String(node.name?.value ?? ''), name));
    // Puppeteer has no public way from a node of this query to a handle.
    const realm = this.page.mainFrame().mainRealm();
    const handles = matches.map((node) => realm.adoptBackendNode(node.backendDOMNodeId).catch(() => undefined));
    return (await Promise.all(handles)).filter(Boolean);
  }

  /** Clicks the button that opens a file chooser, and chooses files on disk. */
  async upload(button: Name, ...files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.click('button', button)]);
    await chooser.accept(files);
  }

  /** Drags files from disk and drops them on the middle of an element. */
  async drop(target: ElementHandle, ...files: string[]): Promise<void> {
    const client = await this.page.createCDPSession();
    const drag = { ...(await target.clickablePoint()), data: { items: [], files, dragOperationsMask: 1 } };
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await client.send('Input.dispatchDragEvent', { type, ...drag });
    }
    await client.detach();
  }

  /** Saves artifacts/NAME-light.png and artifacts/NAME-dark.png, and returns their paths. */
  async screenshot(name: string, options: { fullPage?: boolean } = {}): Promise<string[]> {
    return this.#inEachTheme(async (theme) => {
      const file = path.join(ROOT, 'artifacts', `${name}-${theme}.png`) as `${string}.png`;
      await mkdir(path.dirname(file), { recursive: true });
      await this.page.screenshot({ path: file, captureBeyondViewport: options.fullPage ?? false, ...options });
      return file;
    });
  }

  /** axe's violations in both themes, a line each. */
  async axe(): Promise<string[]> {
    await this.evaluate(axe.source);
    const found = await this.#inEachTheme(async (theme) => {
      const { violations } = (await this.evaluate('axe.run({ resultTypes: ["violations"] })')) as axe.AxeResults;
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${theme}: ${id} at ${node.target}: ${node.failureSummary}`),
      );
    });
    return found.flat();
  }

  async close(): Promise<void> {
    if (!this.page.isClosed()) await this.page.close().catch((error) => this.#unlessClosed(error));
  }

  protected async press(element: ElementHandle): Promise<boolean> {
    const watch = await element.evaluateHandle(watchClick);
    await element
      .click()
      .catch((error) => /Node is (detached|either not clickable)/.test(error.message) || this.#unlessClosed(error));
    // Only a click that landed can have closed the page or sent it elsewhere.
    return watch
      .evaluate(({ end, hasLanded }) => {
        end.abort();
        return hasLanded;
      })
      .catch(() => true);
  }

  /** As pasting would, in one task, so that the cursor cannot move meanwhile. A `<select>` gets that label or value. */
  protected write(field: ElementHandle<HTMLElement>, text: string): Promise<boolean> {
    return field.evaluate((node, wanted) => {
      node.focus();
      if ((node.getRootNode() as Document).activeElement !== node) return false;
      if (node instanceof HTMLSelectElement) {
        const option = [...node.options].find(({ label, value }) => label === wanted || value === wanted);
        if (!option) return false;
        option.selected = true;
        for (const type of ['input', 'change']) node.dispatchEvent(new Event(type, { bubbles: true }));
      } else {
        document.execCommand('selectAll');
        document.execCommand(wanted ? 'insertText' : 'delete', false, wanted);
      }
      return true;
    }, text);
  }

  protected inspect<Result>(element: ElementHandle, read: (node: HTMLInputElement) => Result): Promise<Result> {
    return element.evaluate(read);
  }

  async #inEachTheme<Result>(work: (theme: string) => Promise<Result>): Promise<Result[]> {
    if (await this.evaluate(() => document.hidden)) await this.page.bringToFront();
    const results: Result[] = [];
    for (const theme of THEMES) {
      await this.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
      await this.evaluate(() => {
        for (const animation of document.getAnimations()) {
          if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
        }
      });
      results.push(await work(theme));
    }
    await this.page.emulateMediaFeatures([]);
    return results;
  }

  /** A click may close its own popup before the browser confirms it. */
  #unlessClosed(error: Error): void {
    if (error.name !== 'TargetCloseError' && !error.message.includes('No target with given id')) throw error;
  }
}
