import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { findOrInstall } from '../../scripts/lib/programs';
import { until } from './until';

/** A private X display, for the parts of a browser that are not web pages: menus, prompts and shortcuts. */
export class Display {
  private constructor(
    private readonly server: ChildProcess,
    private readonly folder: string,
    readonly env: NodeJS.ProcessEnv,
  ) {}

  static async start(folder: string): Promise<Display> {
    // With -displayfd the server picks a free display, and prints its number when it is ready.
    const flags = ['-displayfd', '1', '-screen', '0', '1400x1000x24', '-nolisten', 'tcp', '-fbdir', folder];
    const server = spawn(await findOrInstall('Xvfb'), flags, { stdio: ['ignore', 'pipe', 'ignore'] });
    process.once('exit', () => server.kill());
    const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const env = { ...process.env, DISPLAY: `:${Number(String(number))}`, WAYLAND_DISPLAY: undefined };
    return new Display(server, folder, env);
  }

  async xdotool(...args: string[]): Promise<string> {
    const { stdout } = await promisify(execFile)(await findOrInstall('xdotool'), args, { env: this.env });
    return stdout.trim();
  }

  /** Presses real keys, by their X names: `Tab`, `Return`, `alt+shift+k`. */
  async press(...keys: string[]): Promise<void> {
    await this.xdotool('key', ...keys);
  }

  /** The windows on screen. A native menu is one of its own. */
  async windows(): Promise<string[]> {
    return (await this.#search()).split('\n');
  }

  /** Answers the system's own file dialog, which `action` opens. */
  async chooseFile(file: string, action: () => Promise<unknown>): Promise<void> {
    const find = () => this.xdotool('search', '--onlyvisible', '--name', '^(Open Files?|File Upload)').catch(() => '');
    await action();
    const dialog = await until('the file dialog', find);
    // The dialog drops keys while it is still busy, so they are sent until it closes.
    await until('the file dialog to close', async () => {
      await this.xdotool('windowfocus', dialog, 'key', 'ctrl+l', 'ctrl+a', 'type', file);
      await sleep(500);
      await this.press('alt+o');
      return until('it to close', async () => !(await find()), 3000).catch(() => false);
    });
  }

  /** How bright a pixel is, from 0 to 255. The server keeps its screen in an XWD file. */
  async brightness(x: number, y: number): Promise<number> {
    const screen = await readFile(path.join(this.folder, 'Xvfb_screen0'));
    const [headerSize, rowSize, colours] = [0, 48, 76].map((offset) => screen.readUInt32BE(offset));
    return screen[headerSize + colours * 12 + y * rowSize + x * 4 + 1];
  }

  stop(): void {
    this.server.kill();
  }

  /** A window that closes during the search fails it, so it is made again. */
  #search(): Promise<string> {
    return this.xdotool('search', '--onlyvisible', '--maxdepth', '1', '--name', '').catch((error) => {
      if (!error.message.includes('BadWindow')) throw error;
      return this.#search();
    });
  }
}
