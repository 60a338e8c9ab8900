import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { serve } from '@hono/node-server';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { listModels } from '../../../src/services/anthropic/catalog';
import { checkKey } from '../../../src/services/anthropic/key-check';
import { fixture } from '../../harness/fixtures';
import { API_KEY, call, mockAnthropic, thinking } from '../../mocks/anthropic';
import { read, rig } from '../agent/rig';

const realFetch = fetch;
const api = mockAnthropic();
const upstream = serve({ fetch: api.handle, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false });
let gateway: ReturnType<typeof fork>;
let account: { apiKey: string; baseURL: string };

/** Portkey is told its provider in headers, which a company's proxy adds. Its default would be Anthropic's own host. */
function throughProxy(url, init) {
  const headers = new Headers(init.headers);
  headers.set('x-portkey-provider', 'anthropic');
  headers.set('x-portkey-custom-host', `http://127.0.0.1:${upstream.address().port}/v1`);
  return realFetch(url, { ...init, headers });
}

beforeAll(async () => {
  // With no environment, it has no proxy, cache server, cloud login or control plane to reach.
  const options = { env: {}, execArgv: [], stdio: ['ignore', 'ignore', 'ignore', 'ipc'] };
  gateway = fork(path.join(fixture('gateway'), 'serve.mjs'), ['--headless'], options);
  const ended = new AbortController();
  gateway.on('exit', (code) => ended.abort(`The gateway ended with code ${code}.`));
  const [port] = await once(gateway, 'message', { signal: ended.signal });
  account = { apiKey: API_KEY, baseURL: `http://127.0.0.1:${port}` };
}, 300_000);

afterAll(() => {
  gateway?.kill();
  upstream.close();
});

test('Portkey passes a good key and the list of models, and names a bad key or model', async () => {
  vi.stubGlobal('fetch', throughProxy);
  expect(await checkKey(account, 'claude-sonnet-5-6')).toBeUndefined();
  expect(await listModels(account)).toHaveLength(4);
  expect((await checkKey({ ...account, apiKey: 'nonsense' }, 'claude-sonnet-5-6')).code).toBe('wrong-key');
  expect((await checkKey(account, 'claude-sonnet-4-5')).code).toBe('unknown-model');
});

test('a chat with thinking and tools goes through Portkey, and its history is cached', async () => {
  const chat = rig({ account, tools: [read('look', async () => ({ result: 'shipped' }))] });
  vi.stubGlobal('fetch', throughProxy);
  api.script([thinking('Look it up.'), call('look')], 'It has shipped.');
  expect([await chat.ask('Where is it?'), await chat.ask('Thanks')]).toEqual([{ kind: 'end' }, { kind: 'end' }]);
  expect(api.rejections).toEqual([]);
  expect(api.requests.map(({ messages }) => messages.at(-1).content.at(-1).cache_control?.type)).toEqual(
    Array(3).fill('ephemeral'),
  );
});
