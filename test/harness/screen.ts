// biome-ignore-all lint/performance/useDomNodeTextContent: tests read what a user sees.
import { until } from './until';

/** A whole accessible name, or a pattern for it. */
export type Name = string | RegExp;

export function isNamed(label: string, name?: Name): boolean {
  return name instanceof RegExp ? name.test(label.trim()) : name === undefined || name === label.trim();
}

/** A tab, popup or panel in either browser, driven by accessible role and name. */
export abstract class Screen<Element = unknown> {
  /** Uncaught exceptions since it was opened, where the browser tells of them. */
  readonly errors: string[] = [];

  abstract evaluate<Args extends unknown[], Result>(
    run: string | ((...args: Args) => Result),
    ...args: Args
  ): Promise<Awaited<Result>>;

  /** The matches right now, without waiting. */
  abstract all(role: string, name?: Name): Promise<Element[]>;

  abstract close(): Promise<void>;

  /** False if the click did not reach the element, and so did nothing. */
  protected abstract press(element: Element): Promise<boolean>;

  /** False if the field could not take the cursor. */
  protected abstract write(field: Element, text: string): Promise<boolean>;

  protected abstract inspect<Result>(element: Element, read: (node: HTMLInputElement) => Result): Promise<Result>;

  async has(role: string, name?: Name): Promise<boolean> {
    return (await this.all(role, name)).length > 0;
  }

  /** Waits for the first match. */
  async find(role: string, name?: Name): Promise<Element> {
    return this.#until(`${role} ${name ?? ''}`, async () => (await this.all(role, name))[0]);
  }

  /** Clicks the first match with the mouse, once it is enabled and in reach. */
  async click(role: string, name?: Name): Promise<void> {
    await this.#act('a click on', role, name, (element) => this.press(element));
  }

  /** Replaces the text of the first match, once it is enabled. */
  async fill(role: string, name: Name, text: string): Promise<void> {
    await this.#act('text in', role, name, (field) => this.write(field, text));
  }

  /** A field's value, an element's visible text or, with no role, the page's. */
  async text(role?: string, name?: Name): Promise<string> {
    if (!role) return this.evaluate(() => document.body.innerText);
    const element = await this.find(role, name);
    return this.inspect(element, (node) => (node.matches('input, textarea, select') ? node.value : node.innerText));
  }

  async waitForText(text: string | RegExp): Promise<void> {
    await this.#until(`the text ${text}`, async () => {
      const shown = await this.text();
      return typeof text === 'string' ? shown.includes(text) : text.test(shown);
    });
  }

  /** The screen can be redrawn between finding an element and using it, so each try finds it anew. */
  async #act(what: string, role: string, name: Name, use: (element: Element) => Promise<boolean>): Promise<void> {
    await this.#until(`${what} ${role} ${name ?? ''}`, async () => {
      const [first] = await this.all(role, name);
      return (
        first && (await this.inspect(first, (node) => node.isConnected && !node.matches(':disabled'))) && use(first)
      );
    });
  }

  async #until<Value>(what: string, probe: () => Promise<Value>): ReturnType<typeof until<Value>> {
    return until(what, probe).catch(async (error) => {
      const shown = await this.text().catch(() => '(closed)');
      throw new Error(`${error.message} The page shows:\n${shown.slice(0, 2000)}\n${this.errors.join('\n')}`);
    });
  }
}
