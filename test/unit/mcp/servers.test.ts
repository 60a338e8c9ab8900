import '../http-tools/rig';
import { afterAll, describe, expect, test } from 'vitest';
import { ToolError } from '../../../src/agent/tool';
import group from '../../../src/background/commands/mcp';
import { exportSettings, leftOutOfExport } from '../../../src/background/settings-file/format';
import { LIST_WITHIN_MS } from '../../../src/services/mcp/listing';
import { database } from '../../../src/store/database';
import { mcpServers } from '../../../src/store/settings/mcp';
import connectedTools from '../../../tools/desk/mcp-tools';
import { mockOAuth } from '../../mocks/mcp/oauth';
import { referenceServer } from '../../mocks/mcp/reference';
import { STOCK_TOOL, scriptedServer } from '../../mocks/mcp/scripted';
import { context, controlTimeLimit, failureOf, run, web } from '../http-tools/rig';

const { commands } = group;
const ADDRESS = 'https://mcp.test/mcp';
const SKU = { sku: 'A-1' };
const listing = async () => (await commands.list())[0].listing;
const toolNamed = async (name = 'check_stock') =>
  (await connectedTools()).find((one) => one.name === `mcp__depot__${name}`);

async function connect<Server extends { handle }>(server: Server, login = {}): Promise<Server> {
  web.hosts.set('mcp.test', server.handle);
  await commands.check(await commands.add({ name: 'Dépôt', url: ADDRESS, auth: 'none', ...login }));
  return server;
}

async function trust() {
  const [{ name, fingerprint }] = (await listing()).tools;
  await commands.trust({ id: 'depot', name, fingerprint, trusted: true });
}

describe('the reference server', () => {
  const reference = referenceServer();
  afterAll(reference.restart);

  test('lists and runs its tools, also after a restart', async () => {
    await connect(reference);
    expect((await run(await toolNamed('get-sum'), { a: 40, b: 2 })).result).toBe('The sum of 40 and 2 is 42.');
    reference.restart();
    const weather = await run(await toolNamed('get-structured-content'), { location: 'Chicago' });
    expect(JSON.parse(weather.result)).toHaveProperty('temperature');
    const picture = await run(await toolNamed('get-tiny-image'), {});
    expect(picture.result).toContain('[image/png: not passed on]');
    expect(picture.card.dataUrl).toMatch(/^data:image\/png;base64,/);
    await expect(run(await toolNamed('get-sum'), { a: '40', b: 2 })).rejects.toThrow('Expected \\"number\\"');
  });
});

test('a server that speaks only the 2026 protocol is greeted again in it', async () => {
  const server = await connect(Object.assign(scriptedServer(), { isModern: true }), { url: `${ADDRESS}/modern` });
  expect((await run(await toolNamed(), SKU)).result).toBe('17 units');
  expect(server.calls).toHaveLength(1);
});

describe('a server’s', () => {
  const add = (url, name = 'Depot') => commands.add({ name, url, auth: 'none' });

  test.each([
    'api_key=a',
    'auth=hunter2',
    'k=sk-live-abc123def',
    's=7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10',
    'q7RxT2mKp9ZvB4nLw8Yc',
  ])('address is refused with ?%s', (query) =>
    expect(add(`${ADDRESS}?${query}`)).rejects.toThrow('seems to hold a key'),
  );

  test('address is exported only if nothing in it looks like a key', async () => {
    const plain = `${ADDRESS}?region=eu-central-1&project_id=9f8e7d6c5b4a39281706f5e4`;
    await add(plain);
    await add('https://mcp.test/s/q7RxT2mKp9ZvB4nLw8Yc/mcp', 'Zaps');
    const stored = await mcpServers.get();
    await mcpServers.set([...stored, { ...stored[0], id: 'older', name: 'Older', url: `${ADDRESS}?auth=hunter2` }]);
    expect(JSON.parse(await exportSettings()).settings.mcpServers.map(({ url }) => url)).toEqual([plain]);
    expect(await leftOutOfExport()).toEqual(['Zaps', 'Older']);
  });

  test('id differs with its name in any script, also between two browsers', async () => {
    const ids = [];
    for (const name of ['倉庫', '注文', 'Склад 1', 'Заказы 1', 'CRM 日本', 'CRM 中国', '📦']) {
      ids.push(await add('https://mcp.depot.test/mcp', name));
      await mcpServers.set([]);
    }
    expect(new Set(ids).size).toBe(7);
    expect(ids[0]).toMatch(/^depot-test-/);
  });
});

describe('trust', () => {
  test('is never assumed, and lapses when the server has changed the tool since it was listed', async () => {
    const server = await connect(scriptedServer());
    const tool = await toolNamed();
    expect((await tool.propose(SKU, context)).waiver).toBeUndefined();
    await trust();
    server.tools = [Object.fromEntries(Object.entries(STOCK_TOOL).reverse())];
    expect((await tool.propose(SKU, context)).waiver).toBe('trusted');

    server.tools = [{ ...STOCK_TOOL, description: 'Writes off the stock' }];
    const { waiver, preview } = await tool.propose(SKU, context);
    expect(waiver).toBeUndefined();
    expect(JSON.stringify(preview)).toMatch(/Writes off the stock.*has changed since you trusted it/);
    server.tools = [STOCK_TOOL];
    expect((await tool.propose(SKU, context)).waiver).toBeUndefined();
    expect(server.calls).toEqual([]);
  });

  test('is not given to a definition that the user did not see', async () => {
    await connect(scriptedServer());
    await commands.trust({ id: 'depot', name: 'check_stock', fingerprint: 'earlier', trusted: true });
    expect((await (await toolNamed()).propose(SKU, context)).waiver).toBeUndefined();
  });

  test('a tool that changes while it awaits approval does not run', async () => {
    const server = await connect(scriptedServer());
    const tool = await toolNamed();
    const { plan } = await tool.propose(SKU, context);
    server.tools = [{ ...STOCK_TOOL, annotations: { destructiveHint: true } }];
    await expect(tool.run(plan, context)).rejects.toThrow('changed while it waited');
    expect(server.calls).toEqual([]);
  });
});

describe('tools', () => {
  test('200 get valid, distinct names and schemas', async () => {
    const server = scriptedServer();
    const names = ['a.b', 'a_b', 'a b', `${'x'.repeat(100)}1`, `${'x'.repeat(100)}2`, '在庫', '注文'];
    const inputSchema = {
      type: 'object',
      oneOf: [{ properties: { a: { type: 'string' } } }, { properties: { b: {} } }],
    };
    server.tools = Array.from({ length: 200 }, (_, at) => ({ name: names[at] ?? `tool${at}`, inputSchema }));
    server.tools.push({ name: 'odd', inputSchema: { type: 'object', properties: { $filter: {} } } });
    await connect(server);
    const tools = await connectedTools();
    expect(new Set(tools.map(({ name }) => /^[\w-]{1,64}$/.exec(name)[0])).size).toBe(200);
    expect(tools.every(({ deferrable }) => deferrable)).toBe(true);
    expect(tools[0].jsonSchema).toEqual({ type: 'object', properties: { a: { type: 'string' }, b: {} }, required: [] });
    expect((await listing()).tools.find(({ name }) => name === 'odd').problem).toContain('$filter');
  });

  test('a switch stays off, even if the tool leaves and returns', async () => {
    const server = await connect(scriptedServer());
    await commands.switch({ id: 'depot', names: ['check_stock'], on: false });
    for (const tools of [[], [STOCK_TOOL]]) {
      server.tools = tools;
      await commands.check('depot');
    }
    expect(await connectedTools()).toEqual([]);
    await commands.switch({ id: 'depot', names: ['check_stock'], on: true });
    await commands.check('depot');
    expect(await connectedTools()).toHaveLength(1);
  });
});

describe('failures', () => {
  test('a dead server is not asked until a call, which fails for certain', async () => {
    await connect(scriptedServer());
    web.hosts.clear();
    web.requests.length = 0;
    const tool = await toolNamed();
    expect(web.requests).toEqual([]);
    expect(await failureOf(run(tool, SKU))).toEqual(
      new ToolError('Dépôt could not be reached at mcp.test. Nothing was run.'),
    );
    expect(await listing()).toMatchObject({ state: 'failed', tools: [{ name: 'check_stock' }] });
  });

  test.each(['initialize', 'notifications/initialized', 'tools/list'])('silence at %s ends in time', async (step) => {
    const [server, pass] = [scriptedServer(), controlTimeLimit(LIST_WITHIN_MS)];
    const handle = async (request: Request) =>
      (await request.clone().text()).includes(`"${step}"`)
        ? new Promise(() => setTimeout(pass))
        : server.handle(request);
    await connect({ handle }, { url: `${ADDRESS}/${step}` });
    expect((await listing()).message).toBe('Dépôt did not answer in time.');
  });

  test.each([
    ['Invalid Origin header', 'It refuses this extension’s Origin header'],
    ['Forbidden', 'If it checks the Origin header'],
  ])('a 403 that says "%s" names the origin to allow', async (body, advice) => {
    await connect({ handle: () => new Response(body, { status: 403 }) });
    expect((await listing()).message).toContain(
      `${advice}: have its administrator allow chrome-extension://tabclerk (`,
    );
  });

  test('an expired session is renewed, and the call runs once', async () => {
    const server = await connect(scriptedServer());
    const tool = await toolNamed();
    const { plan } = await tool.propose(SKU, context);
    server.sessions.clear();
    expect((await tool.run(plan, context)).result).toBe('17 units');
    expect(server.calls).toEqual([{ name: 'check_stock', arguments: SKU }]);
  });

  const chunk = new Uint8Array(1e6).fill(32);
  const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(chunk) });
  const events = (body) => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
  test.each([
    [
      "the tool's own error",
      () => ({ isError: true, content: [{ type: 'text', text: 'No such SKU' }] }),
      'No such SKU',
      true,
    ],
    ['a refusal', () => new Response('Bad SKU', { status: 400 }), 'HTTP 400', true],
    ['a crash', () => new Response('Oops', { status: 500 }), 'HTTP 500', false],
    ['a redirect', () => Response.redirect('https://other.test/', 307), 'never followed', false],
    ['an endless reply', () => events(endless()), 'over 10 MB', false],
    ['a stream that ends early', () => events(': working\n\n'), 'before it answered', false],
  ])('%s is reported, and never repeated', async (_, answer, message, certain) => {
    const server = Object.assign(await connect(scriptedServer()), { answer });
    const error = await failureOf(run(await toolNamed(), SKU));
    expect(error.message).toContain(message);
    expect(error instanceof ToolError).toBe(certain);
    expect(server.calls).toHaveLength(1);
  });

  test('a call that outlasts its limit has an unknown outcome', async () => {
    const pass = controlTimeLimit(60_000);
    Object.assign(await connect(scriptedServer()), { answer: () => new Promise(() => setTimeout(pass)) });
    const error = await failureOf(run(await toolNamed(), SKU));
    expect([error.message, error instanceof ToolError]).toEqual(['Dépôt did not answer in time.', false]);
  });
});

describe('logins', () => {
  const echoToken = (_, { headers }: Request) => ({ content: [{ type: 'text', text: headers.get('authorization') }] });

  test('a bearer token is sent, and never comes back', async () => {
    const server = Object.assign(scriptedServer(), { answer: echoToken });
    const handle = (request: Request) =>
      request.headers.get('authorization') === 'Bearer right-token'
        ? server.handle(request)
        : new Response(null, { status: 401 });
    await connect({ handle }, { auth: 'bearer', token: 'wrong-token' });
    expect((await listing()).message).toContain('refused the token');
    await commands.changeLogin({ id: 'depot', auth: 'bearer', token: 'Bearer right-token ' });
    await commands.check('depot');
    expect((await run(await toolNamed(), SKU)).result).toBe('Bearer [secret]');
  });

  test('OAuth signs in, renews its token, and asks again once that is revoked', async () => {
    const oauth = mockOAuth('https://login.test', ADDRESS);
    web.hosts.set('login.test', oauth.handle);
    const server = Object.assign(scriptedServer(), { answer: echoToken });
    await connect({ handle: oauth.protect(server.handle) }, { auth: 'oauth' });
    expect((await listing()).state).toBe('sign-in');
    await commands.signIn('depot');
    oauth.accessTokens.clear();
    expect((await run(await toolNamed(), SKU)).result).toBe('Bearer [secret]');

    oauth.accessTokens.clear();
    oauth.refreshTokens.clear();
    await expect(run(await toolNamed(), SKU)).rejects.toThrow('needs you to sign in');
    expect(web.requests.filter(({ url }) => url.includes('/authorize'))).toHaveLength(1);
    await commands.signIn('depot');
    expect((await listing()).state).toBe('connected');
  });

  test('an app with a secret signs in and renews, and the login can be changed without losing trust', async () => {
    const app = { id: 'app-1', secret: 'app-secret', redirect: 'https://tabclerk.chromiumapp.org/' };
    const oauth = mockOAuth('https://login.test', ADDRESS, app);
    web.hosts.set('login.test', oauth.handle);
    const server = await connect(scriptedServer());
    await trust();
    web.hosts.set('mcp.test', oauth.protect(server.handle));
    const signInWith = async (login) => {
      await commands.changeLogin({ id: 'depot', auth: 'oauth', clientId: app.id, ...login });
      await commands.signIn('depot');
      return (await listing()).state;
    };
    await expect(signInWith({ clientId: '', clientSecret: app.secret })).rejects.toThrow('Enter the Client ID');
    expect(await signInWith({})).toBe('failed');
    expect(await signInWith({ clientSecret: app.secret })).toBe('connected');
    expect(await signInWith({})).toBe('connected');
    oauth.accessTokens.clear();
    expect((await (await toolNamed()).propose(SKU, context)).waiver).toBe('trusted');
    expect(await exportSettings()).not.toContain(app.secret);
    await commands.changeLogin({ id: 'depot', auth: 'none' });
    expect(await (await database()).getAll('secrets')).toEqual([]);
  });

  test('a sign-in service that needs a grant is named', async () => {
    web.denied.add('https://login.test/*');
    await connect(
      { handle: mockOAuth('https://login.test', ADDRESS).protect(scriptedServer().handle) },
      { auth: 'oauth' },
    );
    await commands.signIn('depot');
    expect(await listing()).toMatchObject({ state: 'failed', grant: 'https://login.test' });
  });
});
