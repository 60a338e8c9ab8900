import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

// These rebuild dist/, which the other browser tests run from, so they come last and one at a time.
const shipping = ['test/browser/{start,package}.test.ts'];
const inBrowser = { testTimeout: 120_000, hookTimeout: 300_000, expect: { poll: { timeout: 30_000 } } };

/** Left to their size, the longest files would start last and run alone. */
class CorpusFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isCorpus = ({ moduleId }: TestSpecification): number =>
      Number(/\/(corpus|static-layouts)\.test\.ts$/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isCorpus(b) - isCorpus(a));
  }
}

export default defineConfig({
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  test: {
    maxWorkers: 2,
    // Node loads these hundreds of plain modules far faster than Vite transforms them.
    server: { deps: { external: [/\/test\/(corpus|layouts)\//] } },
    sequence: { sequencer: CorpusFirst },
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.{ts,tsx}'], testTimeout: 60_000 } },
      {
        extends: true,
        test: {
          ...inBrowser,
          name: 'browser',
          include: ['test/browser/**/*.test.ts'],
          exclude: shipping,
          globalSetup: 'test/harness/setup.ts',
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          ...inBrowser,
          name: 'shipping',
          include: shipping,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
