import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../scripts/lib/build';

const TESTS = path.join(ROOT, 'test');

function sourceFiles(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules' && name !== 'dist' && !name.startsWith('.'))
    .flatMap((entry) =>
      entry.isDirectory() ? sourceFiles(path.join(folder, entry.name)) : path.join(folder, entry.name),
    );
}

const readJson = (file: string) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {});

function isInstalled(folder: string): boolean {
  const { dependencies, devDependencies } = readJson(path.join(folder, 'package.json'));
  const locked = readJson(path.join(folder, 'package-lock.json')).packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const { version } = readJson(path.join(folder, 'node_modules', name, 'package.json'));
    return version && version === locked?.[`node_modules/${name}`]?.version;
  });
}

/** The dist folder of the package test/NAME, installed and built first if its sources have changed. */
export function fixture(name: string): string {
  const folder = path.join(TESTS, name);
  const dist = path.join(folder, 'dist');
  const stamp = path.join(dist, '.sources');
  const hash = createHash('sha256');
  // Other packages build on the corpus's generators.
  for (const file of [folder, path.join(TESTS, 'corpus/lib')].flatMap(sourceFiles))
    hash.update(path.relative(folder, file)).update(readFileSync(file));
  const sources = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sources) return dist;

  // Output goes to stderr, since a benchmark's stdout is its table.
  const options = { cwd: folder, stdio: ['ignore', 2, 2] as ['ignore', 2, 2] };
  if (!isInstalled(folder)) execSync('npm ci --no-audit --no-fund', options);
  execFileSync(process.execPath, ['build.mjs'], options);
  writeFileSync(stamp, sources);
  return dist;
}
