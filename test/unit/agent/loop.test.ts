import { expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { spendOf } from '../../../src/agent/log';
import { ToolError } from '../../../src/agent/tool';
import { call, resultsIn, text, thinking } from '../../mocks/anthropic';
import { eventsFor, frame } from '../../mocks/anthropic/stream';
import { read, rig, userEntry } from './rig';

const echo = read('echo', async (input) => ({ result: input }));
const never = () => new Promise(() => {});

test('calls in one round run together, and are answered in one message', async () => {
  let started = 0;
  const meet = read('meet', async () => {
    started += 1;
    await vi.waitUntil(() => started === 2);
    return { result: 'met' };
  });
  const chat = rig({ tools: [meet] });
  chat.api.script([call('meet'), call('meet')], 'Both met.');
  expect(await chat.ask('Go')).toEqual({ kind: 'end' });
  expect(resultsIn(chat.api.requests[1]).map(({ value }) => value)).toEqual(['met', 'met']);
});

test('an unknown tool, bad input, a failure and a time-out each go back as an error', async () => {
  const chat = rig({
    tools: [
      read('strict', never, { input: z.object({ city: z.string() }) }),
      read('down', () => Promise.reject(new ToolError('The service is down.'))),
      read('slow', never, { timeLimitMs: 20 }),
    ],
  });
  chat.api.script([call('nope'), call('strict', { city: 4 }), call('down'), call('slow')], 'Sorry.');
  expect(await chat.ask('Go')).toEqual({ kind: 'end' });
  const results = resultsIn(chat.api.requests[1]);
  expect(results.every((result) => result.is_error)).toBe(true);
  expect(results.map(({ value }) => value).join('|')).toMatch(
    /Unknown tool "nope".*\|.*expected string.*city.*\|The service is down\.\|.*timed out/s,
  );
});

test('Stop during the second of three tools answers all three, and the chat goes on', async () => {
  const chat = rig({ tools: [echo, read('hang', never)] });
  chat.api.script([call('echo'), call('hang'), call('hang')]);
  await chat.conversation.send(userEntry('Go'));
  await vi.waitUntil(() => chat.all('result').length === 1);
  expect((await chat.do('stop')).problem.code).toBe('stopped');
  expect(await chat.ask('hi')).toEqual({ kind: 'end' });
  expect(resultsIn(chat.api.requests[1]).map(({ content }) => content)).toEqual([
    '{}',
    'This call was stopped.',
    'This call was stopped.',
  ]);
});

test('Stop before the first token leaves a chat that works', async () => {
  const chat = rig();
  chat.api.script({ content: [text('Late')], delayMs: 60_000 });
  await chat.conversation.send(userEntry('One'));
  await vi.waitUntil(() => chat.api.requests.length === 1);
  await chat.do('stop');
  expect(await chat.ask('Two')).toEqual({ kind: 'end' });
});

test('mixed thinking blocks are replayed as they came, after a restart and with masking on', async () => {
  const chat = rig({ tools: [echo], masked: true });
  chat.api.script([
    thinking('Ask ann@example.com'),
    thinking(),
    text('So.'),
    { type: 'redacted_thinking' },
    call('echo'),
  ]);
  await chat.ask('Go');
  await chat.restart();
  await chat.ask('More');
  expect(chat.api.requests[2].messages[1].content).toEqual(chat.all('assistant')[0].content);
  expect(chat.api.requests[2].messages[1].content.map(({ type }) => type)).toEqual([
    'thinking',
    'thinking',
    'text',
    'redacted_thinking',
    'tool_use',
  ]);
  expect(chat.api.rejections).toEqual([]);
});

test('a long result is cut on a whole character, and says what is left', async () => {
  const chat = rig({ tools: [read('big', async ({ pad }) => ({ result: pad + '😀'.repeat(20_000) }))] });
  chat.api.script([call('big', { pad: '' }), call('big', { pad: 'x' })]);
  expect(await chat.ask('Half \ud83d')).toEqual({ kind: 'end' });
  for (const { content } of resultsIn(chat.api.requests[1]))
    expect(content).toMatch(/😀…\n\[Cut: 2000\d more characters/);
});

test('a stream split at any byte gives the same text', async () => {
  const chat = rig();
  const message = {
    id: 'msg',
    role: 'assistant',
    content: [text('注文😀です')],
    stop_reason: 'end_turn',
    usage: { input_tokens: 1, output_tokens: 1 },
  };
  const bytes = new TextEncoder().encode(eventsFor(message, 3).map(frame).join('').replaceAll('\n', '\r\n'));
  const answers = new Set();
  for (let at = 1; at < bytes.length; at++) {
    await chat.restart([]);
    chat.api.script(new Response(ReadableStream.from([bytes.slice(0, at), bytes.slice(at)])));
    await chat.ask('Go');
    answers.add(chat.all('assistant')[0]?.content[0].text);
  }
  expect([...answers]).toEqual(['注文😀です']);
});

test('the turn asks after 25 rounds; 60 rounds never rewrite history, and lean on context editing', async () => {
  const chat = rig({ tools: [echo] });
  chat.api.script(...Array(60).fill([thinking(), call('echo')]));
  expect((await chat.ask('Go')).problem).toMatchObject({ code: 'round-limit', remedy: 'continue' });
  expect(chat.api.requests).toHaveLength(25);
  await chat.do('retry');
  expect(await chat.do('retry')).toEqual({ kind: 'end' });
  const last = chat.api.requests.at(-1);
  for (const { messages } of chat.api.requests) expect(last.messages.slice(0, messages.length)).toEqual(messages);
  expect(last.context_management.edits.map(({ type }) => type)).toEqual([
    'clear_tool_uses_20250919',
    'compact_20260112',
  ]);
});

test('a compaction block is kept, sent back and paid for', async () => {
  const chat = rig();
  const compaction = { type: 'compaction', content: 'So far: refunds.', encrypted_content: 'abc' };
  const iterations = [
    { type: 'compaction', input_tokens: 150_000, output_tokens: 1000 },
    {
      type: 'message',
      input_tokens: 1000,
      output_tokens: 100,
      cache_read_input_tokens: 10_000,
      cache_creation_input_tokens: 2000,
    },
  ];
  chat.api.script({ content: [compaction, text('Yes.')], usage: { iterations } });
  await chat.ask('Go');
  expect(spendOf(chat.entries)).toEqual({ input: 163_000, output: 1100, cost: expect.closeTo(0.319, 6) });
  await chat.ask('More');
  expect(chat.api.requests[1].messages[1].content[0]).toEqual(compaction);
});

test('the turn asks at the cost limit', async () => {
  const chat = rig({ tools: [echo], costLimit: 0.5 });
  chat.api.fallback = { content: [call('echo')], usage: { input_tokens: 100_000 } };
  expect((await chat.ask('Go')).problem.code).toBe('cost-limit');
  expect(chat.api.requests).toHaveLength(3);
});

test('an older model that is not listed gets no optional parameter', async () => {
  const chat = rig({ model: 'claude-haiku-4-5', info: undefined });
  await chat.ask('Go');
  expect(Object.keys(chat.api.requests[0]).sort()).toEqual([
    'cache_control',
    'max_tokens',
    'messages',
    'model',
    'stream',
    'system',
    'tools',
  ]);
});

test('switching tools or instructions in the middle of a chat keeps it working', async () => {
  const chat = rig({ tools: [echo] });
  chat.api.script([thinking(), call('echo')]);
  await chat.ask('One');
  for (const change of [{ tools: [] }, { instructions: 'Sign as Ann.' }, { tools: [echo], web: true }]) {
    Object.assign(chat.options, change);
    expect(await chat.ask('Next')).toEqual({ kind: 'end' });
  }
  expect(chat.api.rejections).toEqual([]);
  expect(chat.api.requests.at(-1).system[0].text).toContain('Sign as Ann.');
});

test('look-ahead puts its call and result before the only request, and nothing when it finds nothing', async () => {
  const lookAhead = async (words) =>
    words.includes('1042') ? [{ input: { query: '1042' }, output: { result: 'shipped' } }] : [];
  const chat = rig({ tools: [read('lookup', never, { lookAhead })] });
  await chat.ask('Where is 1042?');
  expect(chat.api.requests).toHaveLength(1);
  expect(resultsIn(chat.api.requests[0])[0].value).toBe('shipped');
  await chat.ask('Thanks');
  expect(chat.all('result')).toHaveLength(1);
});

test('with no key, direct calls still run', async () => {
  const chat = rig({
    noKey: true,
    tools: [
      read('lookup', async ({ query }) => ({ result: `found ${query}` }), {
        directInput: (text) => text.split(' ').map((query) => ({ query })),
      }),
    ],
  });
  expect((await chat.ask('1042 1043')).problem.code).toBe('no-key');
  expect(chat.all('result').map(({ content }) => content)).toEqual(['found 1042', 'found 1043']);
  chat.options.noKey = false;
  expect(await chat.do('retry')).toEqual({ kind: 'end' });
});

test('the cost limit counts a model with no known price as the dearest, with its cache reads at their share', async () => {
  const chat = rig({ tools: [echo], costLimit: 0.99, model: 'house-model', info: undefined });
  chat.api.models = [{ ...chat.api.models[0], id: 'house-model' }];
  const usage = { input_tokens: 0, cache_read_input_tokens: 100_000, output_tokens: 2000 };
  chat.api.fallback = { content: [call('echo')], usage };
  expect((await chat.ask('Go')).problem.code).toBe('cost-limit');
  expect(chat.api.requests).toHaveLength(5);
  expect(spendOf(chat.entries).cost).toBeNull();
});

test.each([[{ masked: true }], [{ model: 'claude-haiku-4-5', info: undefined }]])(
  'a summary is left out after a change to %o',
  async (change) => {
    const chat = rig({ info: undefined });
    chat.api.script([
      { type: 'compaction', content: 'Jane Roe wants a refund.', encrypted_content: 'abc' },
      text('Yes.'),
    ]);
    await chat.ask('Go');
    expect(chat.api.requests[0].context_management.edits).toHaveLength(2);
    Object.assign(chat.options, change);
    expect(await chat.ask('More')).toEqual({ kind: 'end' });
    expect(JSON.stringify(chat.api.requests[1])).not.toContain('Jane Roe');
  },
);
