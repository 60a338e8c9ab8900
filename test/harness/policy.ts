import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cp, mkdir, mkdtemp, realpath, rename, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { builtExtension } from '../../scripts/lib/build';
import { findOrInstall } from '../../scripts/lib/programs';
import { Chromium } from './chromium';

/** An unpacked extension's id is a hash of its path, written in the letters a to p. */
function idOf(folder: string): string {
  const hash = createHash('sha256').update(folder).digest('hex').slice(0, 32);
  return hash.replace(/./g, (digit) => String.fromCharCode(97 + Number.parseInt(digit, 16)));
}

/** Runs a program that sees `etc` as the browsers' folders under /etc. No other process does, and it needs no root. */
function launcher(etc: string, browser: string): string {
  const mounts = `for to in /etc/chromium /etc/opt; do [ ! -d $to ] || mount --bind "$0" $to || exit; done; exec "$@"`;
  return `#!/bin/sh\nexec unshare --user --map-root-user --mount sh -c '${mounts}' '${etc}' '${browser}' --no-sandbox "$@"\n`;
}

/** Chromium under a real policy file, which names a temporary copy of the build. */
export class ManagedChromium extends Chromium {
  constructor(
    private readonly home: string,
    headful: boolean,
  ) {
    super({ headful, extension: path.join(home, 'extension'), executable: path.join(home, 'browser') });
  }

  /** A running Chromium reads a changed file after about five seconds. */
  async writePolicy(policy: object): Promise<void> {
    const draft = path.join(this.home, 'draft.json');
    const extensions = { [idOf(path.join(this.home, 'extension'))]: policy };
    await writeFile(draft, JSON.stringify({ '3rdparty': { extensions } }));
    await rename(draft, path.join(this.home, 'etc/policies/managed/tabclerk.json'));
  }

  override async close(): Promise<void> {
    await super.close().finally(() => rm(this.home, { recursive: true, force: true }));
  }
}

export async function launchManaged(policy: object, { headful = false } = {}): Promise<ManagedChromium> {
  const home = await realpath(await mkdtemp(path.join(tmpdir(), 'tabclerk-policy-')));
  try {
    const etc = path.join(home, 'etc');
    await mkdir(path.join(etc, 'policies/managed'), { recursive: true });
    for (const brand of ['chrome', 'chrome_for_testing']) await symlink('.', path.join(etc, brand));
    await cp(builtExtension('chrome'), path.join(home, 'extension'), { recursive: true });
    await writeFile(path.join(home, 'browser'), launcher(etc, await findOrInstall('chromium')), { mode: 0o755 });
    execFileSync(path.join(home, 'browser'), ['--version'], { stdio: 'pipe' });
  } catch (cause) {
    await rm(home, { recursive: true, force: true });
    throw new Error(
      `The policy test cannot run. It needs Linux, unshare, and leave to make a user and mount namespace, which some containers and Ubuntu's AppArmor withhold. ${cause}`,
      { cause },
    );
  }
  const app = new ManagedChromium(home, headful);
  try {
    await app.writePolicy(policy);
    return await app.start();
  } catch (error) {
    await app.close();
    throw error;
  }
}
