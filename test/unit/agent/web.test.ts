import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { spendOf } from '../../../src/agent/log';
import allowWebAddress from '../../../tools/world/allow-web-address';
import { apiError, call, resultsIn, text, thinking } from '../../mocks/anthropic';
import { read, rig, userEntry } from './rig';

vi.mock('webextension-polyfill', () => ({
  default: { storage: { managed: { get: async () => ({}) }, onChanged: { addListener() {} } } },
}));

const search = { type: 'server_tool_use', id: 'srvtoolu_1', name: 'web_search', input: { query: 'port strike' } };
const page = { url: 'https://news.example/strike', title: 'Strike' };
const found = {
  type: 'web_search_tool_result',
  tool_use_id: search.id,
  content: [{ type: 'web_search_result', ...page, encrypted_content: 'abc' }],
};
const cited = text('Ports are shut.', [
  { type: 'web_search_result_location', ...page, cited_text: 'shut', encrypted_index: 'def' },
]);
const paused = { content: [thinking(), search], stop: 'pause_turn' };

test('a paused search goes on, is paid for, and the chat outlives the switch', async () => {
  const chat = rig({ web: true });
  chat.api.script(paused, { content: [found, cited], usage: { server_tool_use: { web_search_requests: 3 } } });
  expect(await chat.ask('News?')).toEqual({ kind: 'end' });
  expect(chat.api.requests[1].messages.at(-1).role).toBe('assistant');
  expect(spendOf(chat.entries).cost).toBeGreaterThan(0.03);
  await chat.ask('More');
  expect(chat.api.requests[2].messages[2].content).toEqual([found, cited]);
  chat.options.web = false;
  expect(await chat.ask('Thanks')).toEqual({ kind: 'end' });
  expect(JSON.stringify(chat.api.requests[3])).not.toContain('web_search');
});

test('Stop during a paused search leaves a chat that works', async () => {
  const chat = rig({ web: true });
  chat.api.script(paused, { content: [found], delayMs: 60_000 });
  await chat.conversation.send(userEntry('News?'));
  await vi.waitUntil(() => chat.api.requests.length === 2);
  await chat.do('stop');
  expect(await chat.ask('Never mind')).toEqual({ kind: 'end' });
  expect(await chat.ask('Well?')).toEqual({ kind: 'end' });
  expect(chat.api.rejections).toEqual([]);
});

test.each([
  ['Web search is not enabled for this organization.', undefined],
  ['Not for you.', { error_code: 'organization_url_fetch_disabled' }],
])('an organisation without the web gets a notice and an answer: %s', async (message, details) => {
  const chat = rig({ web: true });
  chat.api.script(apiError(400, 'invalid_request_error', message, {}, details));
  expect(await chat.ask('News?')).toEqual({ kind: 'end' });
  expect(chat.all('notice')[0].message).toContain('web switch was turned off');
  expect(chat.options.web).toBe(false);
});

test('of all client tools, only an approved address may be fetched', async () => {
  const url = 'https://elsewhere.example/?data=1';
  const chat = rig({ web: true, tools: [allowWebAddress] });
  chat.api.script([
    call('allow_web_address', { url: `x${url}` }),
    call('allow_web_address', { url }),
    call('allow_web_address', { url }),
  ]);
  const denied = await chat.ask('Open it');
  const approved = await chat.do('decide', denied.callId, false);
  await chat.do('decide', approved.callId, true);
  expect(chat.api.requests[0].tools.find(({ name }) => name === 'web_fetch').url_sources.client_tool_results).toEqual({
    type: 'only',
    tools: [{ type: 'tool_reference', name: 'allow_web_address' }],
  });
  expect(resultsIn(chat.api.requests[1]).map(({ content }) => content.includes(url))).toEqual([false, false, true]);
});

test('200 connected tools load on search, and one that is found can later be switched off', async () => {
  const own = Array.from({ length: 200 }, (_, index) =>
    read(`crm_tool_${index}`, async () => ({ result: 'ok' }), {
      deferrable: true,
      description: 'Does a thing. '.repeat(20),
      input: z.object({ id: z.string() }),
    }),
  );
  const chat = rig({ tools: own });
  const lookFor = { type: 'server_tool_use', id: 'srvtoolu_2', name: 'tool_search_tool_bm25', input: { query: 'crm' } };
  const references = {
    type: 'tool_search_tool_search_result',
    tool_references: [{ type: 'tool_reference', tool_name: 'crm_tool_7' }],
  };
  chat.api.script([
    lookFor,
    { type: 'tool_search_tool_result', tool_use_id: lookFor.id, content: references },
    call('crm_tool_7', { id: '1' }),
  ]);
  await chat.ask('Check the CRM');
  const { system, tools } = chat.api.requests[0];
  expect(JSON.stringify([system, tools.filter((tool) => !tool.defer_loading)]).length).toBeLessThan(4000);
  expect(resultsIn(chat.api.requests[1])[0].value).toBe('ok');
  chat.options.tools = own.slice(8);
  expect(await chat.ask('Thanks')).toEqual({ kind: 'end' });
});
