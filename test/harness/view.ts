import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import axe from 'axe-core';
import type { ElementHandle, Page } from 'puppeteer-core';
import { ROOT } from '../../scripts/lib/build';
import { PATIENCE, until } from './until';

const THEMES = ['light', 'dark'] as const;

/** A whole accessible name, or a pattern for it. */
export type Name = string | RegExp;

/** A tab, popup or panel, driven by accessible role and name. `page` is Puppeteer's, for all else. */
export class View {
  readonly evaluate: Page['evaluate'];
  /** Uncaught exceptions since the view was opened. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    this.evaluate = page.evaluate.bind(page);
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => this.errors.push(String(error)));
  }

  /** The matches right now, without waiting. */
  async all(role: string, name?: Name): Promise<ElementHandle<HTMLElement>[]> {
    // The accessibility tree answers only while its page is being drawn.
    if (await this.evaluate(() => document.hidden)) await this.page.bringToFront();
    const client = await this.page.createCDPSession();
    const { root } = await client.send('DOM.getDocument', { depth: 0 });
    const { nodes } = await client.send('Accessibility.queryAXTree', { backendNodeId: root.backendNodeId, role });
    await client.detach();
    const matches = nodes.filter((node) => {
      const label = String(node.name?.value ?? '').trim();
      return !node.ignored && (name instanceof RegExp ? name.test(label) : name === undefined || name === label);
    });
    // Puppeteer has no public way from a node of this query to a handle.
    const realm = (this.page.mainFrame() as any).mainRealm();
    const handles = matches.map((node) => realm.adoptBackendNode(node.backendDOMNodeId).catch(() => undefined));
    return (await Promise.all(handles)).filter(Boolean);
  }

  async has(role: string, name?: Name): Promise<boolean> {
    return (await this.all(role, name)).length > 0;
  }

  /** Waits for the first match. */
  async find(role: string, name?: Name): Promise<ElementHandle<HTMLElement>> {
    return this.#until(`${role} ${name ?? ''}`, async () => (await this.all(role, name))[0]);
  }

  /** Waits until the first match is enabled, then clicks it with the mouse. */
  async click(role: string, name?: Name): Promise<void> {
    const element = await this.#until(`enabled ${role} ${name ?? ''}`, async () => {
      const [first] = await this.all(role, name);
      return (await first?.evaluate((node) => node.isConnected && !node.matches(':disabled'))) && first;
    });
    await element.click().catch((error) => this.#unlessClosed(error));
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

  /** A field's value, an element's visible text or, with no role, the page's. */
  async text(role?: string, name?: Name): Promise<string> {
    if (!role) return this.evaluate(() => document.body.innerText);
    return (await this.find(role, name)).evaluate((node) =>
      node.matches('input, textarea, select') ? (node as HTMLInputElement).value : node.innerText,
    );
  }

  async waitForText(text: string | RegExp): Promise<void> {
    await this.#until(`the text ${text}`, async () => {
      const shown = await this.text();
      return typeof text === 'string' ? shown.includes(text) : text.test(shown);
    });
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

  async #until<Value>(what: string, probe: () => Promise<Value>): ReturnType<typeof until<Value>> {
    return until(what, probe).catch(async (error) => {
      const shown = await this.text().catch(() => '(closed)');
      throw new Error(`${error.message} The page shows:\n${shown.slice(0, 2000)}\n${this.errors.join('\n')}`);
    });
  }

  /** A click may close its own popup before the browser confirms it. */
  #unlessClosed(error: Error): void {
    if (error.name !== 'TargetCloseError') throw error;
  }
}
