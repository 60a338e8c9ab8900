import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import * as z from 'zod/mini';
import type { Tool } from '../../../src/agent/tool';
import { database } from '../../../src/store/database';

type Handler = (request: Request) => Response | Promise<Response>;

/** What each host answers, and every request that was made. */
export const web = { hosts: new Map<string, Handler>(), requests: [] as Request[], denied: new Set<string>() };

async function fetchFromWeb(url, init): Promise<Response> {
  const request = new Request(url, init);
  web.requests.push(request.clone());
  const handler = web.hosts.get(new URL(request.url).host);
  if (!handler) throw new TypeError(`Failed to fetch ${request.url}`);
  init.signal?.throwIfAborted();
  const aborted = new Promise<never>((_, reject) =>
    init.signal?.addEventListener('abort', () => reject(init.signal.reason)),
  );
  return Promise.race([handler(request), aborted]);
}

vi.mock('webextension-polyfill', () => ({
  default: {
    storage: { managed: { get: async () => ({}) }, onChanged: { addListener() {} } },
    permissions: { contains: async ({ origins }) => !web.denied.has(origins[0]) },
    runtime: { getURL: () => 'chrome-extension://tabclerk/', getManifest: () => ({ version: '1.0.0' }) },
    declarativeNetRequest: { updateSessionRules: async () => {} },
    identity: {
      getRedirectURL: () => 'https://tabclerk.chromiumapp.org/',
      launchWebAuthFlow: async ({ url }) => (await fetchFromWeb(url, {})).headers.get('location'),
    },
  },
}));

beforeEach(async () => {
  vi.restoreAllMocks();
  vi.stubGlobal('fetch', fetchFromWeb);
  vi.stubGlobal('navigator', { locks: { request: (_name, work) => work() } });
  Object.assign(web, { hosts: new Map(), requests: [], denied: new Set() });
  const db = await database();
  await Promise.all([db.clear('settings'), db.clear('secrets')]);
  indexedDB.deleteDatabase('tabclerk-mcp');
});

export const context = {
  signal: new AbortController().signal,
  progress() {},
  tab: undefined,
  attachedTabs: [],
  idempotencyKey: 'key',
};

/** Validates and runs a call as the loop does, approving a write. */
export async function run(tool: Tool, given: object, idempotencyKey = context.idempotencyKey) {
  const input = z.parse(tool.input, given);
  const plan = tool.effect === 'write' ? (await tool.propose(input, context)).plan : input;
  return tool.run(plan, { ...context, idempotencyKey });
}

export function failureOf(work: Promise<unknown>): Promise<Error> {
  return work.then(
    (value) => Promise.reject(new Error(`It did not fail: ${JSON.stringify(value)}`)),
    (error) => error,
  );
}

/** Returns a function that makes every time limit of this length, among those running, pass at once. */
export function controlTimeLimit(ms: number): () => void {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  const running: AbortController[] = [];
  vi.spyOn(AbortSignal, 'timeout').mockImplementation((asked) =>
    asked === ms ? running[running.push(new AbortController()) - 1].signal : timeout(asked),
  );
  return () => {
    for (const limit of running) limit.abort(new DOMException('Timed out', 'TimeoutError'));
  };
}
