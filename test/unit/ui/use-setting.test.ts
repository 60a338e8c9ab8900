// @vitest-environment jsdom
import fc from 'fast-check';
import { h, options, render } from 'preact';
import { expect, test } from 'vitest';
import { useSetting } from '../../../src/ui/use-setting';

options.requestAnimationFrame = queueMicrotask;

/** Reads and writes take effect in the order in which they began, as IndexedDB's do, and answer whenever. */
function slowSetting(scheduler) {
  let stored = 0;
  let writes = Promise.resolve();
  let changed = () => {};
  return {
    initial: 0,
    lockedBy: () => scheduler.schedule(Promise.resolve(undefined)),
    get: () => scheduler.schedule(Promise.resolve(stored)),
    set(value) {
      writes = writes.then(async () => {
        await scheduler.schedule(Promise.resolve());
        stored = value;
        changed();
      });
      return writes;
    },
    watch(listener) {
      changed = listener;
      return () => {};
    },
  };
}

test('a control never goes back to an earlier value, however its reads and writes interleave', async () => {
  const property = fc.asyncProperty(fc.scheduler(), async (scheduler) => {
    const setting = slowSetting(scheduler);
    const shown = [];
    let state: ReturnType<typeof useSetting<number>>;
    function Control() {
      state = useSetting(setting);
      shown.push(state.value);
      return null;
    }
    render(h(Control, {}), document.createElement('div'));
    scheduler.scheduleSequence([1, 2, 3].map((value) => async () => void state.set(value)));
    await scheduler.waitIdle();
    expect(shown).toEqual(shown.toSorted());
    expect(shown.at(-1)).toBe(3);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
