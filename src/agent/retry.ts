import { APIError } from '@anthropic-ai/sdk/core/error';
import type { Problem } from './log';

const PASSING = ['rate-limit', 'overloaded', 'server-error', 'offline', 'cut-stream'];
const RETRIES = 3;
const FIRST_DELAY_MS = 500;
const LONGEST_DELAY_MS = 5 * 60_000;

function delayAskedFor(headers: Headers | undefined): number | undefined {
  const after = headers?.get('retry-after');
  if (!after) return undefined;
  const delay = Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000;
  return Number.isNaN(delay) ? undefined : Math.max(delay, 0);
}

/**
 * The one retry policy: how long to wait before trying again, or undefined to hand over to the user.
 * It is not the SDK's, whose waits die with the worker and which skips errors inside a stream.
 */
export function retryDelay(problem: Problem, error: unknown, retriesSoFar: number): number | undefined {
  const headers: Headers | undefined = error instanceof APIError ? error.headers : undefined;
  if (!PASSING.includes(problem.code) || retriesSoFar >= RETRIES || headers?.get('x-should-retry') === 'false')
    return undefined;
  const delay = delayAskedFor(headers) ?? FIRST_DELAY_MS * 3 ** retriesSoFar;
  return delay <= LONGEST_DELAY_MS ? delay : undefined;
}
