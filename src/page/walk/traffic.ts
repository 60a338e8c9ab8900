// The requests that a page makes in answer to a walk. Only the page's own world sees one before it ends.
/** A request that starts later than this after an action is the page's own business. */
const CAUSED_MS = 1500;

/**
 * Runs in the page's own world, as text, so it uses nothing outside itself. It changes nothing until a walk acts, and
 * undoes that at the walk's end. It tells only that requests start and end, so a page that lies can only make a walk wait.
 */
export function relayTraffic(): void {
  if (!dispatchEvent(new CustomEvent('tabclerk-traffic', { cancelable: true }))) return;
  const xhr = XMLHttpRequest.prototype;
  let [count, undo]: [number, (() => void)?] = [0];
  const started = (): (() => void) => {
    const detail = ++count;
    dispatchEvent(new CustomEvent('tabclerk-request', { detail }));
    return () => dispatchEvent(new CustomEvent('tabclerk-answer', { detail }));
  };
  const watch = (): (() => void) => {
    const [{ fetch }, { send }] = [window, xhr];
    const watchedFetch = new Proxy(fetch, {
      apply: (_, self, args) => Promise.resolve(Reflect.apply(fetch, self, args)).finally(started()),
    });
    const watchedSend = new Proxy(send, {
      apply(_, self: XMLHttpRequest, args) {
        self.addEventListener('loadend', started(), { once: true });
        return Reflect.apply(send, self, args);
      },
    });
    [window.fetch, xhr.send] = [watchedFetch, watchedSend];
    return () => {
      if (window.fetch === watchedFetch) window.fetch = fetch;
      if (xhr.send === watchedSend) xhr.send = send;
    };
  };
  addEventListener('tabclerk-traffic', (event) => {
    event.preventDefault();
    const { detail } = event as CustomEvent;
    if (detail === 'watch') undo ??= watch();
    else if (detail === 'stop') undo = void undo?.();
  });
}

const tellRelay = (detail: 'watch' | 'stop'): unknown => dispatchEvent(new CustomEvent('tabclerk-traffic', { detail }));

export class Traffic {
  /** Pages that are turned with no request need not keep to the limit on requests. */
  asksServer = false;
  /** The status with which the site turned away a request of the last action. */
  refusal: number | undefined;
  #actedAt: number | undefined;
  readonly #pending = new Set<unknown>();
  readonly #listening = new AbortController();
  readonly #answers = new PerformanceObserver((entries) => {
    for (const entry of entries.getEntries() as PerformanceResourceTiming[]) {
      if (!/^(fetch|xmlhttprequest)$/.test(entry.initiatorType)) continue;
      this.asksServer = true;
      if (this.#isCaused(entry.startTime) && /^(401|429|5)/.test(String(entry.responseStatus)))
        this.refusal = entry.responseStatus;
    }
  });

  #isCaused(at: number): boolean {
    return this.#actedAt !== undefined && at >= this.#actedAt && at - this.#actedAt < CAUSED_MS;
  }

  /** A request of the last action has had no answer yet. */
  get isPending(): boolean {
    return this.#pending.size > 0;
  }

  willAct(): void {
    if (this.#actedAt === undefined) this.#listen();
    [this.#actedAt, this.refusal] = [performance.now(), undefined];
    this.#pending.clear();
  }

  #listen(): void {
    const on = (type: string, note: (id: unknown) => unknown): void =>
      addEventListener(type, (event) => note((event as CustomEvent).detail), { signal: this.#listening.signal });
    on('tabclerk-request', (id) => this.#isCaused(performance.now()) && this.#pending.add(id));
    on('tabclerk-answer', (id) => this.#pending.delete(id));
    this.#answers.observe({ type: 'resource' });
    tellRelay('watch');
  }

  end(): void {
    if (this.#actedAt !== undefined) tellRelay('stop');
    this.#listening.abort();
    this.#answers.disconnect();
  }
}
