import { isNamed, type Name, Screen } from '../screen';
import type { Marionette } from './marionette';

const CANDIDATES = '[role], a, button, form, input, select, textarea, summary, h1, h2, h3, [contenteditable]';

/** WebDriver's id for an element. */
type Handle = string;

const ELEMENT_KEY = 'element-6066-11e4-a52e-4f735466cecf';

const OUT_OF_REACH = /no longer attached|obscures it|could not be scrolled into view/;

const capabilities = { 'moz:webdriverClick': true };

const reference = (handle: Handle) => ({ [ELEMENT_KEY]: handle });

/** WebDriver cannot switch to a popup or sidebar, so commands go straight to Marionette's actor in that page. */
export class FirefoxView extends Screen<Handle> {
  constructor(
    private readonly marionette: Marionette,
    readonly browserId: number,
  ) {
    super();
  }

  evaluate(run, ...args) {
    const script = typeof run === 'string' ? `return ${run}` : `return (${run})(...arguments)`;
    return this.#command('executeScript', { script, args, opts: { timeout: 30_000 } });
  }

  async all(role: string, name?: Name): Promise<Handle[]> {
    const visible = await this.#candidates();
    // An element that left the page in the meantime has no label, and is no match.
    const labels = await this.#commands(
      'getComputedLabel',
      visible.map((elem) => ({ elem })),
    );
    const named = visible.filter((_, at) => !labels[at].error && isNamed(labels[at].value, name));
    const withRole = async (elem) => {
      // Firefox gives a password field no role, where Chromium says textbox.
      const isPassword = await this.evaluate((node) => node.type === 'password', elem);
      const found = isPassword ? 'textbox' : await this.#command('getComputedRole', { elem });
      return found === role ? [elem[ELEMENT_KEY]] : [];
    };
    return (await Promise.all(named.map((elem) => withRole(elem).catch(() => [])))).flat();
  }

  /** Types real keys, which may be WebDriver's codes, such as `\uE007` for Enter. */
  async type(field: Handle, text: string): Promise<void> {
    await this.#command('sendKeysToElement', { elem: reference(field), text, capabilities });
  }

  /** The middle of an element, in screen pixels. */
  centreOf(element: Handle): Promise<number[]> {
    return this.inspect(element, (node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [window.mozInnerScreenX + x + width / 2, window.mozInnerScreenY + y + height / 2].map(Math.round);
    });
  }

  isHovered(element: Handle): Promise<boolean> {
    // In a page with no doctype, a bare :hover matches only links.
    return this.inspect(element, (node) => node.matches(`${node.localName}:hover`));
  }

  async close(): Promise<void> {
    await this.marionette.run((id) => {
      const element = BrowsingContext.getCurrentTopByBrowserId(id)?.embedderElement;
      const tab = element && gBrowser.getTabForBrowser(element);
      if (tab) gBrowser.removeTab(tab);
      else element?.closest('panel')?.hidePopup();
    }, this.browserId);
  }

  protected async press(element: Handle): Promise<boolean> {
    try {
      await this.#command('clickElement', { elem: reference(element), capabilities });
    } catch (error) {
      if (OUT_OF_REACH.test(error.message)) return false;
      // A click may close its own popup before the browser confirms it.
      if (!error.message.includes('destroyed before query')) throw error;
    }
    return true;
  }

  protected async write(field: Handle, text: string): Promise<boolean> {
    await this.inspect(field, (node) => node.select());
    await this.type(field, text);
    return true;
  }

  protected inspect<Result>(element: Handle, read: (node: HTMLInputElement) => Result): Promise<Result> {
    return this.evaluate(read, reference(element));
  }

  /** One element that leaves the page before the list is sent fails the whole list, so it is taken again. */
  #candidates() {
    const list = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    return this.evaluate(list, CANDIDATES).catch((error) => {
      if (!error.message.includes('no longer attached')) throw error;
      return this.#candidates();
    });
  }

  async #command(name: string, data: object) {
    const [{ value, error }] = await this.#commands(name, [data]);
    if (error) throw new Error(error);
    return value;
  }

  /** Many in one trip. JSON in and out, or the outer session would take element references for its own. */
  async #commands(name: string, inputs: object[]) {
    const relay = async (id, name, json) => {
      const actor = BrowsingContext.getCurrentTopByBrowserId(id).currentWindowGlobal.getActor('MarionetteCommands');
      const ask = (data) =>
        actor.sendQuery(`MarionetteCommandsParent:${name}`, data).then(
          (value) => ({ value: value ?? null }),
          (error) => ({ error: String(error) }),
        );
      return JSON.stringify(await Promise.all(JSON.parse(json).map(ask)));
    };
    return JSON.parse(await this.marionette.run(relay, this.browserId, name, JSON.stringify(inputs)));
  }
}
