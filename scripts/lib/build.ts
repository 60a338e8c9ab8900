import { execFileSync } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

type Target = 'chrome' | 'firefox';

export function builtExtension(target: Target): string {
  return path.join(ROOT, 'dist', target);
}

/** Makes the production build in a process of its own, since vitest's NODE_ENV would change it. */
export function buildExtension(target: Target): string {
  const vite = path.join(ROOT, 'node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--mode', target, '--logLevel', 'error'], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'pipe',
  });
  return builtExtension(target);
}
