import { expect, test, vi } from 'vitest';
import { anthropicModel } from '../../../src/services/anthropic/model';
import { API_HOST, API_KEY, mockAnthropic } from '../../mocks/anthropic';

const id = 'claude-haiku-5-5';
const bare = { id, name: id, maxTokens: null, thinks: false, clearsToolUses: false, compacts: false };
const [CLEAR, COMPACT] = ['clear_tool_uses_20250919', 'compact_20260112'];

test.each([
  ['no listing', undefined, [CLEAR, COMPACT]],
  ['a listing without capabilities', bare, [CLEAR, COMPACT]],
  ['a listing that rules compaction out', { ...bare, thinks: true, clearsToolUses: true }, [CLEAR]],
])('a current model with %s is asked for what it supports', async (_, listed, edits) => {
  const api = mockAnthropic();
  vi.stubGlobal('fetch', async (url, init) => api.handle(new Request(url, init)));
  const model = anthropicModel({ apiKey: API_KEY, baseURL: `https://${API_HOST}` }, id, listed, {
    get: async () => [],
  });
  const messages = [{ role: 'user' as const, content: [{ type: 'text' as const, text: 'Hello' }] }];
  await model.respond({ system: 'Help.', tools: [], messages }, new AbortController().signal, () => {});
  expect(api.requests[0].context_management.edits.map(({ type }) => type)).toEqual(edits);
});
