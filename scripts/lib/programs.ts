import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Browser, detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } from '@puppeteer/browsers';
import which from 'which';
import { ROOT } from './build';

interface Program {
  /** The environment variable that names an executable, in place of a search. */
  variable: string;
  /** Names on PATH, or whole paths. */
  candidates: string[];
  debianPackage: string;
  download?: Browser;
}

const PROGRAMS = {
  chromium: {
    variable: 'CHROMIUM',
    candidates: [
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    ],
    debianPackage: 'chromium',
    download: Browser.CHROME,
  },
  firefox: {
    variable: 'FIREFOX',
    candidates: [
      'firefox-esr',
      'firefox',
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ],
    debianPackage: 'firefox-esr',
    download: Browser.FIREFOX,
  },
  Xvfb: { variable: 'XVFB', candidates: ['Xvfb'], debianPackage: 'xvfb' },
  xdotool: { variable: 'XDOTOOL', candidates: ['xdotool'], debianPackage: 'xdotool' },
} satisfies Record<string, Program>;

type ProgramName = keyof typeof PROGRAMS;

export const PROGRAM_NAMES = Object.keys(PROGRAMS) as ProgramName[];

const cacheDir = path.join(ROOT, '.cache/browsers');

/** The path of a program that is already here, or else from apt, or else from its makers. */
export async function findOrInstall(name: ProgramName): Promise<string> {
  const program: Program = PROGRAMS[name];
  const chosen = process.env[program.variable];
  if (chosen) {
    const found = which.sync(chosen, { nothrow: true });
    if (!found) throw new Error(`${program.variable} is set to ${chosen}, which is not an executable.`);
    return found;
  }

  let found = await find(program);
  const failures: string[] = [];
  for (const installer of [installWithApt, download]) {
    if (found) break;
    await installer(program).catch((error: Error) => failures.push(`\n  - ${error.message}`));
    found = await find(program);
  }
  if (found) return found;
  throw new Error(
    `${name} is missing and could not be installed:${failures.join('')}\n` +
      `Install it (Debian: apt-get install ${program.debianPackage}), or set ${program.variable} to its executable.`,
  );
}

async function find({ candidates, download }: Program): Promise<string | undefined> {
  const installed = candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  return (
    installed ?? (await getInstalledBrowsers({ cacheDir })).find(({ browser }) => browser === download)?.executablePath
  );
}

async function installWithApt({ debianPackage, download }: Program): Promise<void> {
  if (!which.sync('apt-get', { nothrow: true })) throw new Error('This system has no apt.');
  if (download && existsSync('/etc/os-release') && /ubuntu/i.test(readFileSync('/etc/os-release', 'utf8'))) {
    throw new Error("Ubuntu's browser packages are snaps, which cannot read a temporary profile.");
  }
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && spawnSync('sudo', ['-n', 'true']).status !== 0) throw new Error('apt needs root.');

  console.error(`Installing ${debianPackage} with apt…`);
  const aptGet = ['DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  for (const step of [['update'], ['install', '-y', '--no-install-recommends', debianPackage, 'fonts-liberation']]) {
    const args = [...(isRoot ? [] : ['-n', 'env']), ...aptGet, ...step];
    execFileSync(isRoot ? 'env' : 'sudo', args, { stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

async function download({ download: browser }: Program): Promise<void> {
  const platform = detectBrowserPlatform();
  if (!browser || !platform) throw new Error('It has no download for this system.');
  console.error(`Downloading ${browser} to ${cacheDir}…`);
  await install({ browser, platform, cacheDir, buildId: await resolveBuildId(browser, platform, 'stable') });
}
