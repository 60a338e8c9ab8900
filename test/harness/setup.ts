import type { TestProject } from 'vitest/node';
import { buildExtension } from '../../scripts/lib/build';
import { findOrInstall, PROGRAM_NAMES } from '../../scripts/lib/programs';
import { fixture } from './fixtures';

/** Each browser project loads this module anew, so what has been prepared is noted on the run. */
const PREPARED = Symbol.for('tabclerk.prepared');

/** Runs before browser tests. A run of chosen files prepares the rest only when one of them asks for it. */
export default async function setup({ vitest }: TestProject): Promise<void> {
  if (PREPARED in vitest) return;
  Object.assign(vitest, { [PREPARED]: true });
  buildExtension('chrome');
  buildExtension('firefox');
  if (vitest.filenamePattern?.length) return;
  for (const program of PROGRAM_NAMES) await findOrInstall(program);
  for (const name of ['corpus', 'editors']) fixture(name);
}
