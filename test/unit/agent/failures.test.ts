import { expect, test, vi } from 'vitest';
import { apiError, call, text, thinking } from '../../mocks/anthropic';
import { read, rig, userEntry } from './rig';

vi.mock('../../../src/shared/pause', () => ({ pause: async () => {} }));

const half = [text('The refund is on its way and'), { ...call('pay'), json: '{"order":"1001","amount":12' }];
const PROXY_PAGE = '<!DOCTYPE html><h1>Error</h1><script>document.title = "No such model"</script>';
const broken = (kind, after) => ({ content: half, chunk: 8, fault: { kind, after } });

test.each([
  ['no-credit', 1, () => apiError(402, 'billing_error', 'Billing')],
  ['no-credit', 1, () => apiError(400, 'invalid_request_error', 'Your credit balance is too low')],
  [
    'no-credit',
    1,
    () => apiError(429, 'rate_limit_error', 'Limit', {}, { error_code: 'enforced_spend_limit_reached' }),
  ],
  ['on-hold', 1, () => apiError(400, 'invalid_request_error', 'Held', {}, { error_code: 'organization_on_hold' })],
  ['forbidden', 1, () => apiError(403, 'permission_error', 'No')],
  ['rejected', 1, () => apiError(400, 'invalid_request_error', 'Odd')],
  ['too-large', 1, () => apiError(413, 'request_too_large', 'Big')],
  ['context-full', 1, () => apiError(400, 'invalid_request_error', 'prompt is too long: 1200000 tokens')],
  ['rate-limit', 4, () => apiError(429, 'rate_limit_error', 'Slow down', { 'retry-after': '20' })],
  ['rate-limit', 1, () => apiError(429, 'rate_limit_error', 'Slow down', { 'retry-after': '86400' })],
  ['overloaded', 4, () => apiError(529, 'overloaded_error', 'Overloaded')],
  ['server-error', 4, () => new Response('<h1>Bad gateway</h1>', { status: 502 })],
  ['server-error', 4, () => apiError(500, 'api_error', 'Could not fetch the image: credit balance service down')],
  ['rate-limit', 4, () => apiError(429, 'rate_limit_error', 'Too many PDF pages a minute')],
  ['rejected', 1, () => new Response(PROXY_PAGE, { status: 400 })],
  ['wrong-address', 1, () => new Response(PROXY_PAGE, { status: 404 })],
  ['workspace', 1, () => apiError(400, 'invalid_request_error', 'anthropic-workspace-id is required')],
  ['unknown-model', 1, () => apiError(400, 'invalid_request_error', 'The provided model identifier is invalid.')],
  ['offline', 4, () => Promise.reject(new TypeError('Failed to fetch'))],
  ['overloaded', 4, () => broken('error', 0)],
  ['overloaded', 1, () => broken('error', 3)],
  ['cut-stream', 1, () => broken('end', 7)],
  ['cut-stream', 1, () => broken('drop', 7)],
  ['max-tokens', 1, () => ({ content: half, stop: 'max_tokens' })],
  ['refusal', 1, () => ({ content: half, stop: 'refusal' })],
  ['context-full', 1, () => ({ content: half, stop: 'model_context_window_exceeded' })],
  ['malformed', 1, () => ({ content: half, stop: 'schema_enforcement_failed' })],
  ['odd-stop', 1, () => ({ content: half, stop: 'something_new' })],
  ['odd-stop', 1, () => ({ content: [call('pay')], stop: 'end_turn' })],
  ['empty', 1, () => []],
  ['empty', 1, () => [thinking(), text(' ')]],
])('%s after %i requests runs nothing, and the chat goes on (%#)', async (code, attempts, reply) => {
  const pay = vi.fn();
  const chat = rig({ tools: [read('pay', pay)] });
  chat.api.fallback = reply;
  expect((await chat.ask('Go')).problem.code).toBe(code);
  expect(chat.api.requests).toHaveLength(attempts);
  expect(chat.all('assistant')).toEqual([]);
  expect(pay).not.toHaveBeenCalled();
  chat.api.fallback = 'Fine.';
  expect(await chat.ask('Again')).toEqual({ kind: 'end' });
});

test('a wrong key, a blocked organisation and a retired model are told apart', async () => {
  expect((await rig({ account: { apiKey: 'sk-wrong' } }).ask('Go')).problem).toMatchObject({
    code: 'wrong-key',
    remedy: 'settings',
  });
  expect((await rig({ model: 'claude-sonnet-4-5' }).ask('Go')).problem).toMatchObject({
    code: 'unknown-model',
    remedy: 'settings',
  });
  const chat = rig();
  chat.api.blocksBrowsers = true;
  expect((await chat.ask('Go')).problem.code).toBe('browser-blocked');
  expect(chat.all('wait')).toEqual([]);
});

test('a rate limit waits as long as it is told, by a stored time', async () => {
  const chat = rig();
  chat.api.script(apiError(429, 'rate_limit_error', 'Slow down', { 'retry-after': '20' }));
  const before = Date.now();
  expect(await chat.ask('Go')).toEqual({ kind: 'end' });
  expect(chat.all('wait')[0].until).toBeGreaterThanOrEqual(before + 20_000);
  expect(chat.all('wait')[0].until).toBeLessThanOrEqual(Date.now() + 20_000);
});

test('half an answer is kept as unfinished and not sent on Retry; a refused one is not kept', async () => {
  const chat = rig();
  chat.api.script(broken('error', 2), { content: [text('Well')], stop: 'refusal' });
  expect((await chat.ask('Go')).partial).toBe('The refund is on');
  expect((await chat.do('retry')).partial).toBeUndefined();
  expect(chat.api.requests[1].messages).toEqual(chat.api.requests[0].messages);
});

test('half an answer is sent once the user writes past it, and from then on', async () => {
  const chat = rig();
  chat.api.script(broken('error', 2), [thinking('Hm.'), text('Die Erstattung')], 'Bitte.');
  await chat.ask('Go');
  await chat.ask('Translate that');
  expect(await chat.ask('Thanks')).toEqual({ kind: 'end' });
  expect(chat.api.requests[2].messages[1]).toMatchObject({
    role: 'assistant',
    content: [{ text: expect.stringMatching(/^The refund is on\s+\[.*cut short/) }],
  });
  expect(chat.api.rejections).toEqual([]);
});

test('a chat whose replies were signed without its half answer, as in 0.1.0, goes on unaided', async () => {
  const chat = rig();
  chat.api.script(broken('error', 2), [thinking('Hm.'), text('Die Erstattung')], 'Bitte.', 'Gern.');
  const end = await chat.ask('Go');
  const { partial } = end;
  end.partial = undefined;
  await chat.ask('Translate that');
  end.partial = partial;
  expect([await chat.ask('Thanks'), await chat.ask('Bye')]).toEqual([{ kind: 'end' }, { kind: 'end' }]);
  expect(chat.api.rejections).toHaveLength(1);
  expect(JSON.stringify(chat.api.requests.at(-1).messages)).toMatch(/The refund is on.*Die Erstattung.*Bitte/);
});

test('half an answer is masked, even if masking was off when it was written', async () => {
  const chat = rig();
  chat.api.script({ content: [text('Write to zoe@example.com and')], stop: 'max_tokens' }, 'Done.');
  await chat.ask('Go');
  chat.options.masked = true;
  await chat.ask('Go on');
  expect(JSON.stringify(chat.api.requests[1].messages)).toContain('Write to [EMAIL_1] and');
});

test('an attachment that the API rejects does not break the chat for good', async () => {
  const chat = rig();
  const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'broken' } };
  chat.api.fallback = (body) =>
    JSON.stringify(body).includes('broken')
      ? apiError(400, 'invalid_request_error', 'Could not process image')
      : 'Hello.';
  expect((await chat.ask('What is this?', [image])).problem.message).toContain('Could not process image');
  expect(await chat.ask('Never mind')).toEqual({ kind: 'end' });
  expect(await chat.ask('And now?')).toEqual({ kind: 'end' });
  expect(chat.api.requests[2].messages[0].content[0].text).toContain('What is this?');
});

test('thinking that the API no longer accepts is dropped, once', async () => {
  const chat = rig();
  await chat.ask('One');
  chat.all('assistant')[0].content[0].signature = 'from another account';
  expect(await chat.ask('Two')).toEqual({ kind: 'end' });
  expect(await chat.ask('Three')).toEqual({ kind: 'end' });
  expect(chat.api.rejections).toHaveLength(1);
});

test('a second message is refused while the first is being answered', async () => {
  const chat = rig();
  const sent = await Promise.allSettled([
    chat.conversation.send(userEntry('One')),
    chat.conversation.send(userEntry('One')),
  ]);
  expect(sent.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  await chat.conversation.settled;
});

test('a rejection that is not about the content keeps the attachment', async () => {
  const chat = rig();
  const file = { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'The contract' } };
  chat.api.script(apiError(400, 'invalid_request_error', 'This model needs 30-day retention'));
  await chat.ask('Read this', [file]);
  await chat.ask('Try now');
  expect(chat.api.requests[1].messages[0].content[0]).toEqual(file);
});

test('a proxy’s 502 page is tried again, and costs no attachment', async () => {
  const chat = rig();
  const file = { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'The contract' } };
  chat.api.script(...Array(4).fill(() => new Response(PROXY_PAGE, { status: 502 })));
  expect((await chat.ask('Read this', [file])).problem.message).toBe('The API had an error of its own. (HTTP 502)');
  await chat.ask('Try now');
  expect(chat.api.requests[4].messages[0].content[0]).toEqual(file);
});

test('a refused message is left out once the user writes past it', async () => {
  const chat = rig();
  chat.api.fallback = (body) =>
    JSON.stringify(body).includes('Forbidden') ? { content: [], stop: 'refusal' } : 'Fine.';
  expect((await chat.ask('Forbidden')).problem.code).toBe('refusal');
  expect(await chat.ask('Harmless')).toEqual({ kind: 'end' });
  expect(await chat.ask('More')).toEqual({ kind: 'end' });
  expect(chat.api.rejections).toEqual([]);
});

test('a stream that goes silent ends with its own message, and what it wrote is counted', async ({
  onTestFinished,
}) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date', 'performance'] });
  onTestFinished(() => vi.useRealTimers());
  const chat = rig();
  chat.api.script({
    content: [text('word'.repeat(200))],
    chunk: 400,
    hold: { after: 1, until: new Promise(() => {}) },
  });
  await chat.conversation.send(userEntry('Go'));
  await vi.waitUntil(() => chat.conversation.live.text);
  await vi.advanceTimersByTimeAsync(310_000);
  await chat.conversation.settled;
  expect(chat.entries.at(-1)).toMatchObject({ problem: { code: 'silent' }, spend: { output: 100 } });
});
