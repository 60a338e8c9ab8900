import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import axe from 'axe-core';
import type { ElementHandle, Page } from 'puppeteer-core';
import { ROOT } from '../../scripts/lib/build';
import { isNamed, type Name, Screen } from './screen';
import { PATIENCE } from './until';

const THEMES = ['light', 'dark'] as const;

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

  /** Replaces a field's text, as pasting would. In a `<select>`, chooses the option with that label or value. */
  async fill(role: string, name: Name, text: string): Promise<void> {
    const field = await this.find(role, name);
    const option = await field.evaluate((node, wanted) => {
      if (node instanceof HTMLSelectElement) {
        const found = [...node.options].find(({ label, value }) => label === wanted || value === wanted);
        if (!found) throw new Error(`No option "${wanted}".`);
        return found.value;
      }
      node.focus();
      document.execCommand('selectAll');
    }, text);
    if (option !== undefined) await field.select(option);
    else if (text) await this.page.keyboard.sendCharacter(text);
    else await this.page.keyboard.press('Delete');
  }

  /** Clicks the button that opens a file chooser, and chooses files on disk. */
  async upload(button: Name, ...files: string[]): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.click('button', button)]);
    await chooser.accept(files);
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

  protected async press(element: ElementHandle): Promise<void> {
    await element.click().catch((error) => this.#unlessClosed(error));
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
