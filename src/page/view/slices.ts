/** Work that may pause wherever it yields. */
export type Work<Result> = Generator<undefined, Result>;

const SLICE_MS = 12;

/** Unlike a timer, a message is not held back in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Lets a large page draw and take input while it is read. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  for (let end = performance.now() + SLICE_MS; ; ) {
    const { done, value } = work.next();
    if (done) return value;
    if (performance.now() < end) continue;
    await nextTask();
    end = performance.now() + SLICE_MS;
  }
}

export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
