// Usage: npm run package [-- FOLDER]
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import project from '../package.json' with { type: 'json' };
import { buildExtension, ROOT } from './lib/build';
import { zip } from './lib/zip';

const folder = path.resolve(process.argv[2] ?? path.join(ROOT, 'artifacts'));

function save(kind: string, archive: Uint8Array): string {
  const file = path.join(folder, `${project.name}-${project.version}-${kind}.zip`);
  writeFileSync(file, archive);
  console.log(`${file} (${Math.ceil(archive.length / 1000)} kB)`);
  return file;
}

mkdirSync(folder, { recursive: true });
save('chrome', zip(buildExtension('chrome')));
const firefox = save('firefox', zip(buildExtension('firefox')));

// Mozilla's reviewers rebuild a bundled add-on from its source. Only tracked files go in, so no profile or key can.
const tracked = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' });
save('source', zip(ROOT, tracked.split('\0').filter(Boolean)));

const webExt = path.join(ROOT, 'node_modules/web-ext/bin/web-ext.js');
execFileSync(process.execPath, [webExt, 'lint', '--no-config-discovery', '--source-dir', firefox], {
  env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
  stdio: 'inherit',
});
