/** A stopped walk's time to say what it saw. */
const WIND_DOWN_MS = 3000;

/** Ends soon after `signal`, even if a tab never answers. */
export function bounded<Result>(work: Promise<Result>, signal: AbortSignal, graceMs = WIND_DOWN_MS): Promise<Result> {
  const stopped = new Promise<never>((_, reject) => {
    const stop = (): unknown => setTimeout(reject, graceMs, signal.reason);
    if (signal.aborted) stop();
    else signal.addEventListener('abort', stop);
  });
  return Promise.race([work, stopped]);
}
