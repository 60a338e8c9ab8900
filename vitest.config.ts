import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// The corpus's long grids need the cores to end within a walk's limit, so it runs beside files that mostly wait.
const unhurried = ['test/browser/records/{corpus,walkers,silent-server}.test.ts', 'test/browser/durable.test.ts'];
const rebuilding = ['test/browser/{start,package}.test.ts'];
const inBrowser = {
  testTimeout: 120_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 30_000 } },
  // Files that follow one another share the loaded harness, so a helper module registers no hooks of its own.
  isolate: false,
  globalSetup: 'test/harness/setup.ts',
};

/** Left to their size, the longest files would start last and run alone. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isLong = ({ moduleId }: TestSpecification): number =>
      Number(/\/(corpus|static-layouts|walkers)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isLong(b) - isLong(a));
  }
}

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: 3,
    // Node loads these hundreds of plain modules far faster than Vite transforms them.
    server: { deps: { external: [/\/test\/(corpus|layouts)\//] } },
    sequence: { sequencer: LongestFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.{ts,tsx}'], testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          ...inBrowser,
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          exclude: [...unhurried, ...rebuilding],
          sequence: { groupOrder: 1 },
        },
      },
      { extends: true, test: { ...inBrowser, name: 'unhurried', include: unhurried, sequence: { groupOrder: 2 } } },
      {
        extends: true,
        test: {
          ...inBrowser,
          name: 'rebuilding',
          include: rebuilding,
          fileParallelism: false,
          sequence: { groupOrder: 3 },
        },
      },
    ],
  },
});
