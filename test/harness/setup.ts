import type { TestProject } from 'vitest/node';
import { buildExtension } from '../../scripts/lib/build';
import { findOrInstall, PROGRAM_NAMES } from '../../scripts/lib/programs';
import { fixture } from './fixtures';

/** Runs before browser tests. A run of chosen files prepares the rest only when one of them asks for it. */
export default async function setup({ vitest }: TestProject): Promise<void> {
  buildExtension('chrome');
  buildExtension('firefox');
  if (vitest.filenamePattern?.length) return;
  for (const program of PROGRAM_NAMES) await findOrInstall(program);
  for (const name of ['corpus', 'editors']) fixture(name);
}
