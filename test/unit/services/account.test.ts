// biome-ignore-all assist/source/organizeImports: the set-up must come before what it mocks
import { hosts, requests } from './setup';
import { describe, expect, test, vi } from 'vitest';
import { Conversation } from '../../../src/agent/conversation';
import group from '../../../src/background/commands/account';
import { environmentFor } from '../../../src/background/environment';
import { anthropicKey } from '../../../src/store/secrets';
import { baseUrl, knownModels, model, jobModel, workspaceId } from '../../../src/store/settings/model';
import { API_HOST, API_KEY, apiError, call, mockAnthropic, resultsIn, WORKSPACE } from '../../mocks/anthropic';
import { mockGateway } from '../../mocks/anthropic/gateway';
import { userEntry } from '../agent/rig';

vi.mock('../../../tools', () => ({
  availableTools: async () => [(await import('../../../tools/desk/delegate')).default],
}));

const { connect, removeKey } = group.commands;
const GATEWAY = { key: API_KEY, baseUrl: 'gateway.test' };
const withPrefix = (id) => `anthropic/${id.replace(/(\d)-(\d)/, '$1.$2')}`;

function serve(server, host = 'gateway.test') {
  hosts.set(host, server.handle);
  return server;
}

/** One turn of a new chat, with what is stored. Returns its problem, if any. */
async function chat() {
  const entries = [];
  const journal = { entries, append: async (...more) => entries.push(...more) > 0 };
  const conversation = new Conversation(
    journal,
    () => environmentFor('chat'),
    () => {},
  );
  await conversation.send(userEntry('Hello'));
  await conversation.settled;
  return entries.at(-1).problem;
}

describe('a key', () => {
  test('is proved by one tiny message, and can be removed', async () => {
    const api = serve(mockAnthropic(), API_HOST);
    expect(await connect({ key: API_KEY })).toEqual({});
    expect(api.keyChecks).toMatchObject([{ model: 'claude-sonnet-5-6', max_tokens: 16 }]);
    expect(await knownModels.get()).toHaveLength(4);
    expect(requests.filter(({ headers }) => headers.has('x-api-key'))).toEqual([]);
    await removeKey();
    expect((await chat()).code).toBe('no-key');
  });

  test.each([
    ['404', () => new Response('Not found', { status: 404 }), 'did not answer as Claude'],
    ['a web page', () => new Response('<html>Welcome</html>'), 'did not answer as Claude'],
    ['other JSON', () => Response.json({ data: [] }), 'did not answer as Claude'],
    ['a public list', mockGateway({ lists: ['claude-sonnet-5-6'] }).handle, 'did not accept'],
    ['nothing', () => Response.error(), 'gateway.test'],
  ])('is not replaced by nonsense when the base URL answers %s', async (_, handle, message) => {
    serve(mockAnthropic(), API_HOST);
    await connect({ key: API_KEY });
    serve({ handle });
    await expect(connect({ ...GATEWAY, key: 'nonsense' })).rejects.toThrow(message);
    expect([await anthropicKey.get(), await baseUrl.get()]).toEqual([API_KEY, baseUrl.initial]);
  });

  test('that may list models but not send from a browser is told so', async () => {
    serve(mockAnthropic(), API_HOST).blocksBrowsers = true;
    await expect(connect({ key: API_KEY })).rejects.toThrow('does not allow requests from browsers');
  });

  test('that spans an organisation is asked for its workspace, which then goes with each request', async () => {
    serve(mockAnthropic(), API_HOST).needsWorkspace = true;
    await expect(connect({ key: API_KEY })).rejects.toThrow('Enter the Workspace ID');
    await expect(connect({ key: API_KEY, workspaceId: 'Support' })).rejects.toThrow('starts with wrkspc_');
    await expect(connect({ key: API_KEY, workspaceId: 'wrkspc_other' })).rejects.toThrow('Enter the Workspace ID');
    await connect({ key: API_KEY, workspaceId: ` "${WORKSPACE}"\n` });
    expect(await chat()).toBeUndefined();
    await workspaceId.set('');
    expect(await chat()).toMatchObject({ code: 'workspace', remedy: 'settings' });
  });
});

describe('a gateway', () => {
  test.each(['authorization', 'x-api-key'])('that reads only %s and refuses its list works', async (reads) => {
    serve(mockGateway({ reads }));
    await connect(GATEWAY);
    expect(await chat()).toBeUndefined();
  });

  test('with no list takes a typed id, which keeps its limits, and jobs fall back on it', async () => {
    const { api } = serve(mockGateway({ spell: (id) => `us.anthropic.${id}` }));
    await expect(connect(GATEWAY)).rejects.toThrow('type the id');
    await model.set('us.anthropic.claude-sonnet-5-6');
    await connect(GATEWAY);
    api.script([call('delegate', { tasks: ['Count the orders'] })], 'Twelve.');
    expect(await chat()).toBeUndefined();
    expect(api.requests[0]).toMatchObject({ max_tokens: 64_000, context_management: { edits: { length: 2 } } });
    expect(resultsIn(api.requests[2])[0].value).toEqual([{ answer: 'Twelve.' }]);
  });

  test('has its own spelling of both models taken up, and only its Claude models offered', async () => {
    const claudes = ['anthropic/claude-sonnet-5.6:batch', 'anthropic/claude-sonnet-5.6', 'anthropic/claude-haiku-5.5'];
    serve(mockGateway({ spell: withPrefix, lists: ['openai/gpt-5.6', ...claudes] }));
    expect(await connect(GATEWAY)).toEqual({});
    expect([await model.get(), await jobModel.get()]).toEqual(claudes.slice(1));
    expect((await knownModels.get()).map(({ id }) => id)).toEqual(claudes);
  });

  test('that lacks the chosen model gets another Claude, by name, and never another maker’s', async () => {
    const lists = ['gpt-5.6'];
    const { api } = serve(mockGateway({ lists }));
    api.models = ['gpt-5.6', 'claude-opus-5-6', 'claude-sonnet-5', 'claude-sonnet-5-5'].map((id) => ({
      ...api.models[0],
      id,
    }));
    await expect(connect(GATEWAY)).rejects.toThrow('Choose another model');
    lists.push(...api.models.slice(1).map(({ id }) => id));
    expect(await connect(GATEWAY)).toEqual({ switchedTo: 'claude-sonnet-5-5' });
  });

  test('that answers 503 for what it lacks is used with what it lists, but a busy one changes nothing', async () => {
    const { api, handle } = mockGateway({ lists: ['claude-opus-5-6'] });
    let refusal = () => apiError(529, 'overloaded_error', 'Busy');
    const isLacking = async (request) => /"model":"claude-(sonnet|haiku)/.test(await request.clone().text());
    serve({ handle: async (request) => ((await isLacking(request)) ? refusal() : handle(request)) });
    await expect(connect(GATEWAY)).rejects.toThrow('overloaded');
    refusal = () => apiError(503, 'api_error', 'No channel');
    expect(await connect(GATEWAY)).toEqual({ switchedTo: 'claude-opus-5-6' });
    api.script([call('delegate', { tasks: ['Count the orders'] })], 'Twelve.');
    await chat();
    expect(resultsIn(api.requests[2])[0].value).toEqual([{ answer: 'Twelve.' }]);
  });

  test('leaves typed ids that work as they are, whatever it lists', async () => {
    serve(mockGateway({ spell: (id) => `eu.${id}`, lists: ['us.claude-sonnet-5-6', 'us.claude-haiku-5-5'] }));
    await Promise.all([model.set('eu.claude-sonnet-5-6'), jobModel.set('eu.claude-haiku-5-5')]);
    await connect(GATEWAY);
    expect([await model.get(), await jobModel.get()]).toEqual(['eu.claude-sonnet-5-6', 'eu.claude-haiku-5-5']);
  });

  test.each([[['cache_control']], [['context_management']], [['cache_control', 'context_management', 'thinking']]])(
    'that refuses %j is asked for it once, and keeps the rest',
    async (refuses) => {
      const gateway = serve(mockGateway({ refuses }));
      await connect(GATEWAY);
      expect([await chat(), await chat()]).toEqual([undefined, undefined]);
      expect(gateway.refused).toEqual(refuses);
      const sent = JSON.stringify(gateway.api.requests[1]);
      for (const field of ['cache_control', 'context_management', 'thinking'])
        expect(sent.includes(`"${field}":{`)).toBe(!refuses.includes(field));
    },
  );

  test('loses no extra over a refusal that leaving it out does not cure', async () => {
    const { api } = serve(mockGateway());
    await connect(GATEWAY);
    api.fallback = () => apiError(400, 'invalid_request_error', 'messages.0.cache_control: unknown field');
    expect((await chat()).code).toBe('rejected');
    api.fallback = 'Fine.';
    await chat();
    expect(api.requests.map(({ system }) => Array.isArray(system))).toEqual([true, false, true]);
  });
});
