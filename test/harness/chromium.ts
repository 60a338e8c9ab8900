import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, ElementHandle, Protocol } from 'puppeteer-core';
import { builtExtension } from '../../scripts/lib/build';
import { manageExtensions, openPopup, pageOpenedBy, reloadExtension, startChromium } from '../../scripts/lib/chromium';
import { Display } from './display';
import { until } from './until';
import { View } from './view';
import { Web } from './web';

/** On a slow machine, the benchmark's longest table takes minutes to load or to read. */
const SLOWEST_MS = 900_000;

/** The browser's own animations and address bar take a fifth of a test's work. Benchmarks keep them, as users do. */
const LEAN = [
  '--animation-duration-scale=0',
  '--wm-window-animations-disabled',
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI',
];

export interface LaunchOptions {
  /** Runs in a window on a private X display, for the context menu, permission prompts and shortcuts. */
  headful?: boolean;
  /** An unpacked extension, in place of dist/chrome. */
  extension?: string;
  /** A program that starts the browser, in place of the browser itself. */
  executable?: string;
  args?: string[];
}

export interface Download {
  name: string;
  path: string;
  text: string;
}

/** Chromium with the production build, a fresh profile and a web of its own. No debugger stays on the worker. */
export class Chromium extends Web {
  browser!: Browser;
  id!: string;
  manifest!: chrome.runtime.ManifestV3;
  #display?: Display;
  #client!: CDPSession;
  #folder!: string;
  #extension: string;
  #popup?: View;

  constructor(private readonly options: LaunchOptions = {}) {
    super();
    this.#extension = options.extension ?? builtExtension('chrome');
  }

  async start(): Promise<this> {
    this.manifest = JSON.parse(await readFile(path.join(this.#extension, 'manifest.json'), 'utf8'));
    this.#folder = await mkdtemp(path.join(tmpdir(), 'tabclerk-'));
    if (this.options.headful) this.#display = await Display.start(this.#folder);
    await this.listen();
    await this.#startBrowser();
    return this;
  }

  get display(): Display {
    if (!this.#display) throw new Error('This needs launch({ headful: true }).');
    return this.#display;
  }

  extensionUrl(file = ''): string {
    return `chrome-extension://${this.id}/${file}`;
  }

  /** Opens a tab at 1280×800. With `ready`, also waits for that selector. */
  async openTab(url: string, ready?: string): Promise<View> {
    return this.#load(new View(await this.browser.newPage()), url, ready);
  }

  /** As `openTab`, in a window of its own, so that no other tab hides it. */
  async openWindow(url: string, ready?: string): Promise<View> {
    return this.#load(new View(await this.browser.newPage({ type: 'window' })), url, ready);
  }

  async #load(tab: View, url: string, ready?: string): Promise<View> {
    if (!this.#display) await tab.page.setViewport({ width: 1280, height: 800 });
    await tab.page.goto(url, { timeout: SLOWEST_MS });
    if (ready) await tab.page.waitForSelector(ready, { timeout: 90_000 });
    // Scroll and focus events from loading come with the next frame, and must not reach a test's listeners.
    await tab.evaluate('new Promise(requestAnimationFrame)');
    return tab;
  }

  /** Opens a page of the corpus, such as `polaris-index`, on https://corpus.test. */
  async openCorpus(name: string): Promise<View> {
    return this.openTab(`${this.serveFixture('corpus')}/${name.replace(/\.html$/, '')}.html`, 'html[data-ready="1"]');
  }

  async openSettings(hash = ''): Promise<View> {
    return this.openTab(this.extensionUrl(this.manifest.options_ui?.page) + hash);
  }

  /** Presses the toolbar button on a tab, which grants activeTab. A popup that is still open is closed first. */
  async openPopup(tab: View): Promise<View> {
    await this.#popup?.close();
    this.#popup = new View(await openPopup(tab.page, this.id));
    return this.#popup;
  }

  /** The popup, panel or tab of the extension that `action` opens. */
  async viewOpenedBy(action: () => Promise<unknown>): Promise<View> {
    return new View(await pageOpenedBy(this.browser, this.extensionUrl(), action));
  }

  /** Grants a site with no prompt, as a user who first allowed it under "Site access" in chrome://extensions. */
  async grant(origin: string): Promise<void> {
    const pattern = origin.endsWith('/*') ? origin : `${origin}/*`;
    await manageExtensions(this.browser, 'addHostPermission', this.id, pattern);
    const granted = await this.inExtension((origins) => chrome.permissions.request({ origins }), [pattern]);
    if (!granted) throw new Error(`${pattern} was not granted.`);
  }

  /** Runs a function with the `chrome` APIs, in a tab that loads none of the extension's code. */
  async inExtension<Args extends unknown[], Result>(
    run: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    // In the background, so that the active tab and its popup stay as they are.
    const page = await this.browser.newPage({ background: true });
    await page.goto(this.extensionUrl('manifest.json'));
    return page.evaluate(run, ...args).finally(() => page.close());
  }

  /** Right-clicks an element and presses `keys` in the native menu. `a` picks "Ask Tabclerk about selection". */
  async contextMenu(target: Pick<ElementHandle, 'click'>, keys = ['a']): Promise<void> {
    const before = await this.display.windows();
    await target.click({ button: 'right' });
    await until('the context menu', async () => (await this.display.windows()).some((id) => !before.includes(id)));
    await this.display.press(...keys);
  }

  /** Answers the real permission prompt that `action` raises. */
  async answerPrompt(answer: 'allow' | 'deny', action: () => Promise<unknown>): Promise<void> {
    // The prompt has no window or target of its own, but it dims the toolbar.
    const isShown = async () => (await this.display.brightness(4, 62)) < 160;
    await action();
    await until('the permission prompt', isShown);
    // Chromium ignores a prompt's buttons at first, against clickjacking.
    await sleep(1500);
    await this.display.press(...(answer === 'allow' ? ['Tab', 'space'] : ['Escape']));
    await until('the prompt to close', async () => !(await isShown()));
  }

  /** The file that `action` downloads. */
  async download(action: () => Promise<unknown>): Promise<Download> {
    const names = new Map<string, string>();
    let finished: string | undefined;
    this.#client.on('Browser.downloadWillBegin', ({ guid, suggestedFilename }) => names.set(guid, suggestedFilename));
    this.#client.on('Browser.downloadProgress', ({ guid, state }) => {
      if (state === 'completed' && names.has(guid)) finished ??= guid;
    });
    await action();
    const guid = await until('a download', () => finished);
    const bytes = await readFile(path.join(this.#folder, guid));
    const name = names.get(guid) as string;
    return { name, path: await this.file(name, bytes), text: bytes.toString() };
  }

  /** Writes a file to upload, which is removed on closing. */
  async file(name: string, content: string | Uint8Array): Promise<string> {
    const file = path.join(await mkdtemp(path.join(this.#folder, 'file-')), name);
    await writeFile(file, content);
    return file;
  }

  /** The id of the running worker's target, if one is running. */
  async workerId(): Promise<string | undefined> {
    return (await this.#worker())?.targetId;
  }

  /** A debugger on the worker, which keeps it alive until it is detached. */
  async debugWorker(): Promise<CDPSession> {
    return this.#client.connection().createSession({ targetId: await until('the worker', () => this.workerId()) });
  }

  /** Stops the worker as the browser would. An open chat may wake a new one at once. */
  async killWorker(): Promise<void> {
    // Not through `pages()`, which waits for every tab to answer.
    const firstTab = this.browser.targets().find((target) => target.type() === 'page');
    const client = await firstTab.createCDPSession();
    const states = new Map<string, string>();
    client.on('ServiceWorker.workerVersionUpdated', ({ versions }) => {
      for (const { versionId, runningStatus } of versions) states.set(versionId, runningStatus);
    });
    await client.send('ServiceWorker.enable');
    // One that is stopped as it starts is started again, with Puppeteer's debugger stuck on it.
    await until(
      'the worker to have started',
      async () => states.size > 0 && ![...states.values()].includes('starting') && !(await this.#worker())?.attached,
    );
    await client.send('ServiceWorker.stopAllWorkers');
    await client.detach();
  }

  /** Stops the worker until it stays stopped, since an event on its way wakes a new one. No chat may be open. */
  async idleWorker(): Promise<void> {
    await until('the worker to stop', async () => {
      await this.killWorker();
      return !(await this.workerId());
    });
  }

  /** Loads the extension again, as an update does. Its pages close; web tabs stay. */
  async reloadExtension(): Promise<void> {
    await reloadExtension({ browser: this.browser, extensionId: this.id });
    await this.#workerActivated();
  }

  /** Quits, and starts again on the same profile. */
  async restart(): Promise<void> {
    await this.browser.close();
    await this.#startBrowser();
  }

  override async close(): Promise<void> {
    await this.browser?.close();
    this.#display?.stop();
    await super.close();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #startBrowser(): Promise<void> {
    this.#popup = undefined;
    const started = await startChromium(this.#extension, {
      ...(this.options.executable && { executablePath: this.options.executable }),
      headless: !this.#display,
      // On a slow machine, one benchmark step in a page outlasts Puppeteer's three minutes.
      protocolTimeout: SLOWEST_MS,
      env: this.#display?.env,
      userDataDir: path.join(this.#folder, 'profile'),
      args: [
        `--host-resolver-rules=MAP * 127.0.0.1:${this.port}`,
        '--no-proxy-server',
        '--ignore-certificate-errors',
        '--disable-quic',
        '--disable-gpu',
        '--lang=en-US',
        '--window-position=0,0',
        '--window-size=1280,940',
        ...(process.env.VITEST ? LEAN : []),
        ...(this.#display ? ['--ozone-platform=x11'] : []),
        ...(this.options.args ?? []),
      ],
    });
    this.browser = started.browser;
    this.id = started.extensionId;
    this.#client = await this.browser.target().createCDPSession();
    const downloads = { behavior: 'allowAndName', downloadPath: this.#folder, eventsEnabled: true } as const;
    await this.#client.send('Browser.setDownloadBehavior', downloads);
    // If the extension was reloaded before the restart, Chromium now and then leaves its worker half registered.
    await this.#workerActivated(8000).catch(() => this.reloadExtension());
    // Chromium withholds the policy until a visible tab is idle, for up to a minute. A tab that a test polls never is.
    if (process.env.VITEST) await this.inExtension(() => chrome.storage.managed.get());
  }

  async #worker(): Promise<Protocol.Target.TargetInfo | undefined> {
    const { targetInfos } = await this.#client.send('Target.getTargets');
    return targetInfos.find(({ type, url }) => type === 'service_worker' && url.startsWith(this.extensionUrl()));
  }

  async #workerActivated(timeout?: number): Promise<void> {
    // Asked afresh each time, since a start or reload replaces the registration.
    const state = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;
    await until('the worker to be activated', async () => (await this.inExtension(state)) === 'activated', timeout);
  }
}

export function launch(options?: LaunchOptions): Promise<Chromium> {
  return new Chromium(options).start();
}
