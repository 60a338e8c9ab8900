// Usage: npm run package [-- FOLDER]
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import project from '../package.json' with { type: 'json' };
import { buildExtension, ROOT } from './lib/build';

const outFolder = path.resolve(process.argv[2] ?? path.join(ROOT, 'artifacts'));

/** With a fixed order and date, the same source gives the same bytes. */
function zip(name: string, folder: string, files: string[]): string {
  const entries = files
    .toSorted()
    .map((file) => [file.replaceAll(path.sep, '/'), readFileSync(path.join(folder, file))]);
  const archive = zipSync(Object.fromEntries(entries), { level: 9, mtime: '2020-01-01T12:00' });
  const file = path.join(outFolder, `${project.name}-${project.version}-${name}.zip`);
  writeFileSync(file, archive);
  console.log(`${file} (${Math.ceil(archive.length / 1000)} kB)`);
  return file;
}

function zipFolder(name: string, folder: string): string {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return zip(
    name,
    folder,
    files.map((entry) => path.relative(folder, path.join(entry.parentPath, entry.name))),
  );
}

mkdirSync(outFolder, { recursive: true });
zipFolder('chrome', buildExtension('chrome'));
const firefox = zipFolder('firefox', buildExtension('firefox'));

// Mozilla's reviewers rebuild a bundled add-on from its source. Only tracked files go in, so no profile or key can.
const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' });
zip('source', ROOT, tracked.split('\0').filter(Boolean));

const webExt = path.join(ROOT, 'node_modules/web-ext/bin/web-ext.js');
execFileSync(process.execPath, [webExt, 'lint', '--no-config-discovery', '--source-dir', firefox], {
  env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  stdio: 'inherit',
});
