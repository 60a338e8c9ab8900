// Every request that a walk makes or causes waits its turn here.
import { pause } from '../../shared/pause';

const MOST_A_SECOND = 12;
/** How long a page, a search or a batch of rows may take. */
export const SLOWEST_ANSWER_MS = 30_000;
const MOST_TRIES = 3;

let starts: number[] = [];
/** Until when the site has asked to be left alone. */
let restsUntil = 0;

export async function takeTurn(signal?: AbortSignal): Promise<void> {
  for (;;) {
    const wait = Math.max(signal ? restsUntil : 0, (starts.at(-MOST_A_SECOND) ?? -1000) + 1000) - performance.now();
    if (signal?.aborted) return;
    if (wait <= 0) break;
    await pause(Math.min(wait, 200));
  }
  starts = [...starts.slice(1 - MOST_A_SECOND), performance.now()];
}

export interface HttpAnswer {
  /** 0 if there was no answer. */
  status: number;
  /** Parsed in its own encoding; none of its scripts run and nothing in it loads. */
  page?: Document | null;
  retryAfter?: string | null;
}

function send(url: string, signal: AbortSignal): Promise<HttpAnswer> {
  return new Promise((resolve) => {
    const xhr = new XMLHttpRequest();
    const abort = (): void => xhr.abort();
    xhr.open('GET', url);
    xhr.setRequestHeader('Accept', 'text/html');
    xhr.responseType = 'document';
    xhr.timeout = SLOWEST_ANSWER_MS;
    xhr.onloadend = () => {
      signal.removeEventListener('abort', abort);
      resolve({ status: xhr.status, page: xhr.responseXML, retryAfter: xhr.getResponseHeader('Retry-After') });
    };
    signal.addEventListener('abort', abort);
    xhr.send();
  });
}

/** A site that asks for a longer rest than an answer may take is not asked again until that is over. */
export async function request(url: string, signal: AbortSignal): Promise<HttpAnswer> {
  for (let tries = 1; ; tries++) {
    if (restsUntil - performance.now() > SLOWEST_ANSWER_MS) return { status: 429 };
    await takeTurn(signal);
    const reply = signal.aborted ? { status: 0 } : await send(url, signal);
    const { status, retryAfter } = reply;
    if (status !== 429 && !(status === 503 && retryAfter)) return reply;
    const asked = /^\d+$/.test(retryAfter ?? '')
      ? Number(retryAfter) * 1000
      : Date.parse(retryAfter ?? '') - Date.now();
    restsUntil = Math.max(restsUntil, performance.now() + (asked || tries * 1000));
    if (tries === MOST_TRIES) return reply;
  }
}
