import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Browser, createProfile } from '@puppeteer/browsers';
import { builtExtension } from '../../../scripts/lib/build';
import { findOrInstall } from '../../../scripts/lib/programs';
import { zip } from '../../../scripts/lib/zip';
import { Display } from '../display';
import { until } from '../until';
import { Web } from '../web';
import { Marionette } from './marionette';
import { FirefoxView } from './view';

/** Firefox on a private X display, with the production build, a fresh profile and a web of its own. */
export class Firefox extends Web {
  id!: string;
  display!: Display;
  marionette!: Marionette;
  #folder!: string;
  #archive!: string;
  #process?: ChildProcess;

  /** Installs a store zip or, without one, the last build. */
  async start(archive?: string): Promise<this> {
    this.#folder = await mkdtemp(path.join(tmpdir(), 'tabclerk-'));
    this.#archive = archive ?? path.join(this.#folder, 'tabclerk.zip');
    if (!archive) await writeFile(this.#archive, zip(builtExtension('firefox')));
    this.display = await Display.start(this.#folder);
    await this.listen();
    await createProfile(Browser.FIREFOX, {
      path: path.join(this.#folder, 'profile'),
      preferences: {
        'marionette.port': 0,
        'network.dns.forceResolve': '127.0.0.1',
        'network.socket.forcePort': `443=${this.port};80=${this.port}`,
        'network.proxy.type': 0,
        'focusmanager.testmode': false,
        'xpinstall.signatures.required': false,
        'security.notification_enable_delay': 0,
        'ui.prefersReducedMotion': 1,
      },
    });
    await this.#startBrowser();
    return this;
  }

  async openTab(url: string): Promise<FirefoxView> {
    const open = (address) => {
      gBrowser.selectedTab = gBrowser.addTrustedTab(address);
      return gBrowser.selectedBrowser.browserId;
    };
    return this.#loaded(await this.marionette.run(open, url));
  }

  async openSettings(hash = ''): Promise<FirefoxView> {
    const address = (id) => WebExtensionPolicy.getByID(id).extension.optionsPageProperties.page;
    return this.openTab((await this.marionette.run(address, this.id)) + hash);
  }

  /** Presses the real shortcut on a tab, which grants activeTab. */
  async openPopup(tab: FirefoxView): Promise<FirefoxView> {
    await this.closePopups();
    await this.marionette.run((id) => {
      gBrowser.selectedTab = gBrowser.getTabForBrowser(BrowsingContext.getCurrentTopByBrowserId(id).embedderElement);
    }, tab.browserId);
    return this.viewOpenedBy(() => this.display.press('alt+shift+k'));
  }

  async closePopups(): Promise<void> {
    for (const id of await this.#views(['popup'])) await new FirefoxView(this.marionette, id).close();
    await until('the last popup to close', async () => (await this.#views(['popup'])).length === 0);
  }

  /** The popup, sidebar or tab of the extension that `action` opens. */
  async viewOpenedBy(action: () => Promise<unknown>): Promise<FirefoxView> {
    const views = () => this.#views(['popup', 'sidebar', 'tab']);
    const before = await views();
    await action();
    const opened = await until('a page of the extension', async () =>
      (await views()).find((id) => !before.includes(id)),
    );
    return this.#loaded(opened);
  }

  /** Right-clicks with the real mouse, and returns the extension's entries in the menu, which stays open. */
  openContextMenu(view: FirefoxView, element: string): Promise<string[]> {
    const entries = () => {
      const menu = document.getElementById('contentAreaContextMenu');
      if (menu.state !== 'open') return false;
      const labels = [...menu.querySelectorAll('[id*="-menuitem-"]')].map(({ label }) => label);
      // An extension that has only just started has yet to add them, and an open menu does not change.
      if (labels.length === 0) menu.hidePopup();
      return labels;
    };
    return until('the extension to be in the menu', async () => {
      await this.#moveMouse(await view.centreOf(element));
      if (!(await view.isHovered(element))) return false;
      await this.display.xdotool('click', '3');
      const labels = await until('the context menu', () => this.marionette.run(entries));
      return labels.length > 0 && labels;
    });
  }

  /** Clicks, with the real mouse, what `selector` finds in the browser's own menus and prompts. */
  async clickInBrowser(selector: string): Promise<void> {
    const centre = (wanted) => {
      const node = document.querySelector(wanted);
      if (node?.closest('panel, menupopup').state !== 'open') return false;
      const { width, height } = node.getBoundingClientRect();
      return [node.screenX + width / 2, node.screenY + height / 2].map(Math.round);
    };
    await until(`the mouse to be on ${selector}`, async () => {
      const point = await this.marionette.run(centre, selector);
      if (point) await this.#moveMouse(point);
      return point && this.marionette.run((wanted) => document.querySelector(wanted).matches(':hover'), selector);
    });
    await this.display.xdotool('click', '1');
  }

  /** Clicks with the real mouse, which also gives the view the focus that a file dialog needs. */
  async clickWithMouse(view: FirefoxView, element: string): Promise<void> {
    await until('the mouse to be on it', async () => {
      await this.#moveMouse(await view.centreOf(element));
      return view.isHovered(element);
    });
    await this.display.xdotool('click', '1');
  }

  /** Allows the real permission prompt that `action` raises. */
  async allowPrompt(action: () => Promise<unknown>): Promise<void> {
    await action();
    await this.clickInBrowser('#addon-webext-permissions-notification .popup-notification-primary-button');
  }

  /** Agrees to the page's `confirm()` box that `action` raises. */
  async agreeToBox(action: () => Promise<unknown>): Promise<void> {
    await action();
    const isShown = () => this.marionette.run(() => gBrowser.selectedBrowser.hasAttribute('tabDialogShowing'));
    await until('the box', isShown);
    // A box ignores keys until it has loaded.
    await until('the box to close', async () => {
      await this.display.press('Return');
      return until('it to close', async () => !(await isShown()), 1000).catch(() => false);
    });
  }

  /** The addresses of the open tabs. */
  tabs(): Promise<string[]> {
    return this.marionette.run(() => gBrowser.browsers.map(({ currentURI }) => currentURI.spec));
  }

  /** Writes a file to upload, which is removed on closing. */
  async file(name: string, content: string): Promise<string> {
    const file = path.join(this.#folder, name);
    await writeFile(file, content);
    return file;
  }

  /** Takes a host away, as its switch in about:addons does. */
  async revoke(origin: string): Promise<void> {
    const remove = (id, origins) =>
      ChromeUtils.importESModule('resource://gre/modules/ExtensionPermissions.sys.mjs').ExtensionPermissions.remove(
        id,
        { origins, permissions: [] },
        WebExtensionPolicy.getByID(id).extension,
      );
    await this.marionette.run(remove, this.id, [`${origin}/*`]);
  }

  /** Suspends the background page, as idleness does. */
  async killWorker(): Promise<void> {
    await this.marionette.run(
      (id) => WebExtensionPolicy.getByID(id).extension.terminateBackground({ disableResetIdleForTest: true }),
      this.id,
    );
  }

  /** Installs the extension over itself, as an update does. Only builds such as ESR keep an unsigned one for good. */
  async reloadExtension(): Promise<void> {
    const temporary = await this.marionette.run(() => AppConstants.MOZ_REQUIRE_SIGNING);
    ({ value: this.id } = await this.marionette.send('Addon:Install', { path: this.#archive, temporary }));
    const isRunning = (id) => WebExtensionPolicy.getByID(id)?.extension.backgroundState === 'running';
    await until('the extension to start', () => this.marionette.run(isRunning, this.id));
  }

  async restart(): Promise<void> {
    const exited = once(this.#process, 'exit');
    await this.marionette.send('Marionette:Quit', { flags: ['eForceQuit'] });
    await exited;
    await this.#startBrowser();
  }

  override async close(): Promise<void> {
    if (this.#process?.kill()) await once(this.#process, 'exit');
    this.display.stop();
    await super.close();
    await rm(this.#folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #startBrowser(): Promise<void> {
    const profile = path.join(this.#folder, 'profile');
    const portFile = path.join(profile, 'MarionetteActivePort');
    await rm(portFile, { force: true });
    const flags = ['--marionette', '--remote-allow-system-access', '--no-remote', '--profile', profile];
    const started = spawn(await findOrInstall('firefox'), flags, { env: this.display.env, stdio: 'ignore' });
    process.once('exit', () => started.kill());
    this.#process = started;
    const port = await until('Firefox to start', () => readFile(portFile, 'utf8').catch(() => ''), 90_000);
    this.marionette = await Marionette.connect(Number(port));
    // With no window manager, focus would follow the mouse, and a menu would close as the mouse enters it.
    await this.display.xdotool('search', '--sync', '--onlyvisible', '--classname', 'Navigator', 'windowfocus');
    const isInstalled = this.id && (await this.marionette.run((id) => !!WebExtensionPolicy.getByID(id), this.id));
    if (!isInstalled) await this.reloadExtension();
  }

  #views(types: string[]): Promise<number[]> {
    const browserIds = (id, wanted) =>
      [...WebExtensionPolicy.getByID(id).extension.views]
        .filter(({ viewType, xulBrowser }) => wanted.includes(viewType) && xulBrowser?.browserId)
        .map(({ xulBrowser }) => xulBrowser.browserId);
    return this.marionette.run(browserIds, this.id, types);
  }

  async #loaded(browserId: number): Promise<FirefoxView> {
    const view = new FirefoxView(this.marionette, browserId);
    const isLoaded = () => location.protocol !== 'about:' && document.readyState === 'complete';
    // A page that is changing process cannot answer yet.
    await until('the page to load', () => view.evaluate(isLoaded).catch(() => false));
    // A popup loads off screen, and is shown once it has its size.
    const isShown = (id) => {
      const panel = BrowsingContext.getCurrentTopByBrowserId(id).embedderElement.closest('panel');
      return !panel || panel.state === 'open';
    };
    await until('the page to show', () => this.marionette.run(isShown, browserId));
    return view;
  }

  /** By way of the next pixel, since a mouse that is there already would send no event. */
  async #moveMouse([x, y]: number[]): Promise<void> {
    await this.display.xdotool('mousemove', `${x + 1}`, `${y}`, 'mousemove', `${x}`, `${y}`);
  }
}

export function launchFirefox(archive?: string): Promise<Firefox> {
  return new Firefox().start(archive);
}
