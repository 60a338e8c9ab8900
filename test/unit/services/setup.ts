import 'fake-indexeddb/auto';
import { afterEach, beforeEach, vi } from 'vitest';
import * as z from 'zod/mini';
import { database } from '../../../src/store/database';

const { ungranted } = vi.hoisted(() => ({ ungranted: new Set<string>() }));
vi.mock('webextension-polyfill', () => ({
  default: {
    storage: { managed: { get: async () => ({}) }, onChanged: { addListener() {} } },
    permissions: { contains: async ({ origins }) => !ungranted.has(new URL(origins[0]).host) },
  },
}));

/** Hosts that the user has not granted. */
export const withoutGrant = ungranted;
/** All that `fetch` can reach. */
export const hosts = new Map<string, (request: Request) => Response | Promise<Response>>();
export const requests: Request[] = [];

beforeEach(async () => {
  for (const collection of [hosts, withoutGrant]) collection.clear();
  requests.length = 0;
  const db = await database();
  await Promise.all([db.clear('secrets'), db.clear('settings'), db.clear('actions')]);
  vi.stubGlobal('fetch', async (url: URL, init: RequestInit) => {
    const request = new Request(url, init);
    requests.push(request);
    const response = await hosts.get(new URL(url).host)?.(request);
    if (!response || response.type === 'error') throw new TypeError(`Failed to fetch ${url}`);
    return response;
  });
});
afterEach(() => vi.useRealTimers());

export const context = (idempotencyKey: string = crypto.randomUUID()) => ({
  signal: new AbortController().signal,
  progress() {},
  tab: undefined,
  attachedTabs: [],
  idempotencyKey,
});

export const use = async (tool, input) => tool.run(z.parse(tool.input, input), context());

export const resultOf = async (tool, input) => (await use(tool, input)).result;

/** Lets pauses pass quickly. */
export function hurry() {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const ticking = setInterval(() => (vi.isFakeTimers() ? vi.advanceTimersByTime(250) : clearInterval(ticking)), 5);
}
