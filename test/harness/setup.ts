import type { TestProject } from 'vitest/node';
import { buildExtension } from '../../scripts/lib/build';
import { findOrInstall } from '../../scripts/lib/programs';
import { fixture, fixtureNames } from './fixtures';

/** Runs before browser tests. A run of chosen files prepares the rest only when one of them asks for it. */
export default async function setup({ vitest }: TestProject): Promise<void> {
  buildExtension('chrome');
  await findOrInstall('chromium');
  if (!vitest.filenamePattern?.length) fixtureNames().forEach(fixture);
}
