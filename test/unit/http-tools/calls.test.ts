import './rig';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ToolError } from '../../../src/agent/tool';
import group from '../../../src/background/commands/http-tools';
import { redact } from '../../../src/services/http/redact';
import { ANSWER_WITHIN_MS } from '../../../src/services/http-tools/call';
import { isBuiltIn } from '../../../src/services/http-tools/catalog';
import { problemOf } from '../../../src/services/http-tools/check';
import { keepPaths } from '../../../src/services/http-tools/reply';
import { buildRequest } from '../../../src/services/http-tools/request';
import { httpSecret, httpTool, httpTools } from '../../../src/store/settings/http-tools';
import templates from '../../../src/ui/settings/http-tools/templates.json';
import definedTools from '../../../tools/desk/http-tools';
import { KEYS, mockHubSpot, mockJira, mockSlack } from '../../mocks/team-tools';
import { context, controlTimeLimit, failureOf, run, web } from './rig';

const { commands } = group;
const SECRET = 'sk/live+9f8e "7d6c"&=';
const parameter = (name, type = 'string', required = true) => ({ name, required, schema: { type } });
const definition = (part = {}) =>
  httpTool.parse({
    name: 'get_invoice',
    description: 'An invoice',
    parameters: [parameter('id')],
    method: 'GET',
    url: 'https://api.test/invoices/{{id}}',
    headers: [{ name: 'Authorization', value: 'Bearer {{secret.token}}' }],
    ...part,
  });

const login = (value) => ({ headers: [{ name: 'Authorization', value }] });

async function define(part = {}, secrets: Record<string, string> = { token: SECRET }) {
  await commands.save({ tool: definition(part), secrets });
  return (await definedTools()).at(-1);
}

describe('arguments stay data', () => {
  test('whatever text they hold', () => {
    const tool = definition({
      method: 'POST',
      url: 'https://api.test/a/{{id}}/b?q={{id}}&fixed=1',
      body: '{"whole": {{id}}, "part": "<{{id}}>"}',
    });
    const pieces = ['/', '\\', '?', '#', '&', '=', '%2e', '"', '@', '\r\n', '$&', '{{secret.token}}', '😀', ' ', 'a.'];
    const texts = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 });
    fc.assert(
      fc.property(texts, (id) => {
        const request = buildRequest(tool, { id }, { token: SECRET });
        const { origin, pathname, searchParams } = new URL(request.url);
        expect(origin).toBe('https://api.test');
        expect(pathname.split('/').map(decodeURIComponent)).toEqual(['', 'a', id, 'b']);
        expect([...searchParams].flat()).toEqual(['q', id, 'fixed', '1']);
        expect(JSON.parse(request.body)).toEqual({ whole: id, part: `<${id}>` });
      }),
      { seed: 6 },
    );
  });

  test.each(['..', '.', '', '../admin', 'a\\..\\b'])('a path refuses %j', async (id) => {
    await expect(run(await define(), { id })).rejects.toThrow('id is part of the address');
    expect(web.requests).toEqual([]);
  });

  test('a header refuses a line break', async () => {
    const tool = await define({ url: 'https://api.test/', headers: [{ name: 'X-Id', value: '{{id}}' }] });
    await expect(run(tool, { id: 'a\r\nX-Admin: 1' })).rejects.toThrow('cannot hold line breaks');
    expect(web.requests).toEqual([]);
  });

  test('types are kept, lists repeat or join, and what is not given is left out', () => {
    const tool = definition({
      method: 'PATCH',
      url: 'https://api.test/?t={{tags}}&j={{tags|join}}&n={{note}}&jql=key={{id|quote}}',
      headers: [{ name: 'X-Note', value: '{{note}}' }],
      body: '{"count": "{{count}}", "on": {{on}}, "tags": {{tags}}, "note": "Re: {{note}}"}',
    });
    const input = { id: 'a" OR 1', tags: ['a', 'b'], count: 0, on: false };
    expect(buildRequest(tool, input)).toEqual({
      method: 'PATCH',
      url: 'https://api.test/?t=a&t=b&j=a%2Cb&jql=key=%22a%5C%22%20OR%201%22',
      headers: [['Content-Type', 'application/json']],
      body: '{"count":0,"on":false,"tags":["a","b"]}',
    });
    const headers = [{ name: 'content-type', value: 'application/x-www-form-urlencoded' }];
    expect(buildRequest({ ...tool, headers }, input).body).toBe('count=0&on=false&tags=a&tags=b');
  });

  test('input is checked against the parameters', async () => {
    const { input } = await define();
    const problemWith = (given) => input.safeParse(given).error?.issues[0].message;
    expect(problemWith({})).toContain('required property "id"');
    expect(problemWith({ id: 5 })).toMatch(/^id: .*Expected "string"/);
    expect(problemWith({ id: 'a', host: 'b' })).toBe('There is no parameter "host".');
  });
});

describe('a secret', () => {
  test('is taken out of text in every usual encoding', () => {
    const secrets = fc.stringMatching(/^k[\w/+= &"<é-]{11,40}$/);
    fc.assert(
      fc.property(secrets, fc.string({ maxLength: 5 }), (secret, before) => {
        const bytes = Buffer.from(secret);
        const whole = [
          secret,
          encodeURIComponent(encodeURIComponent(secret)),
          new URLSearchParams({ a: secret }).toString().slice(2),
          JSON.stringify(secret).slice(1, -1).replaceAll('/', '\\/'),
          secret.replaceAll('&', '&amp;').replaceAll('"', '&#34;').replaceAll('<', '&lt;'),
          bytes.toString('hex').toUpperCase(),
        ];
        for (const form of whole) expect(redact(`(${form})`, [secret])).toBe('([secret])');
        for (const encoding of ['base64', 'base64url'] as const)
          expect(redact(Buffer.from(`${before}${secret}:x`).toString(encoding), [secret])).toContain('[secret]');
      }),
      { seed: 6, numRuns: 25 },
    );
    const longest = 'eyJ-a.b_'.repeat(1000);
    expect(redact(`(${longest})`, [longest])).toBe(`(${'[secret]'.repeat(40)})`);
  });

  test.each([200, 401, 500])('does not come back in a reply with HTTP %i', async (status) => {
    const escaped = [...SECRET].map((one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`).join('');
    web.hosts.set('api.test', () => new Response(`{"${escaped}": "${btoa(SECRET)}"}`, { status }));
    const outcome = await run(await define(), { id: '1' }).then(JSON.stringify, String);
    expect(outcome).toContain('{"[secret]":"[secret]"}');
    expect(outcome).not.toContain('9f8e');
  });

  test("is not in the browser's own error, a plan or a preview", async () => {
    const tool = await define({
      method: 'POST',
      url: 'https://api.test/{{id}}?key={{secret.token}}',
      body: '{"a": {{id}}}',
    });
    const proposal = await tool.propose({ id: 'x y' }, context);
    expect(proposal.preview).toEqual({
      title: 'Send POST to api.test',
      facts: [
        { label: 'URL', value: 'https://api.test/x%20y?key=********' },
        { label: 'Authorization', value: 'Bearer ********' },
        { label: 'Content-Type', value: 'application/json' },
      ],
      text: '{\n  "a": "x y"\n}',
    });
    expect(proposal.waiver).toBeUndefined();
    expect(JSON.stringify(proposal)).not.toContain('9f8e');
    expect((await failureOf(tool.run(proposal.plan, context))).message).toBe('api.test did not answer.');
  });

  test.each([
    ['{{secret.token}}', 'Bearer abc123def', 'Bearer abc123def'],
    ['{{secret.token}}', 'Token abc123def', 'Token abc123def'],
    ['{{secret.token}}', 'abc123def', 'abc123def'],
    ['Bearer {{secret.token}}', 'bearer  abc123def', 'Bearer abc123def'],
  ])('in "%s", pasted as "%s", has its scheme once', async (template, token, sent) => {
    web.hosts.set('api.test', () => new Response('Welcome, abc123def'));
    const { result } = await run(await define(login(template), { token }), { id: '1' });
    expect([web.requests[0].headers.get('authorization'), result.body]).toEqual([sent, 'Welcome, [secret]']);
  });

  test.each([
    ['{{secret.user}}:{{secret.password}}', 'support', 'support'],
    ['{{secret.user}}:{{secret.password}}', 'admin', 'admin'],
    ['{{secret.user}}:{{secret.password}}', 'q7RxT2mKp9ZvB4nLw8Yc', '[secret]'],
    ['{{secret.user}}:{{secret.password}}', 'sk-live-abc123def', '[secret]'],
    ['{{secret.user}}:X', 'support', '[secret]'],
  ])('that is the user in "Basic %s" comes back, if "%s", as "%s"', async (template, user, shown) => {
    web.hosts.set('api.test', ({ headers }) => new Response(atob(headers.get('authorization').slice(6))));
    const { result } = await run(await define(login(`Basic ${template}`), { user, password: 'hunter22' }), { id: '1' });
    expect(result.body).toBe(`${shown}:${template.endsWith('X') ? 'X' : '[secret]'}`);
  });

  test('stays with its host, and goes with its last tool', async () => {
    await define();
    await commands.add([definition({ name: 'other', url: 'https://other.test/{{id}}' })]);
    expect((await definedTools()).map(({ name }) => name)).toEqual(['get_invoice']);
    const moved = definition({ url: 'https://api.test:8443/{{id}}' });
    expect((await commands.try({ tool: moved, secrets: {}, input: { id: '1' } })).reply).toContain('needs its secret');
    expect(web.requests).toEqual([]);
    await commands.remove('get_invoice');
    expect(await httpSecret('https://api.test', 'token').get()).toBeUndefined();
  });
});

describe('replies', () => {
  const endless = () => new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1e6)) }));
  const page = '<html><style>p{}</style><h1>Bad   Gateway</h1></html>';

  test.each([
    ['a refusal', () => Response.json({ error: 'no' }, { status: 422 }), 'HTTP 422: {"error":"no"}', true],
    ['an HTML error', () => new Response(page, { status: 502 }), 'HTTP 502: Bad Gateway', false],
    ['a redirect', () => Response.redirect('https://other.test/', 307), 'never followed', false],
  ])('%s is a clear error, and a write says whether it certainly failed', async (_, reply, message, certain) => {
    web.hosts.set('api.test', reply);
    const read = await failureOf(run(await define(), { id: '1' }));
    const write = await failureOf(run(await define({ name: 'put', method: 'PUT' }), { id: '1' }));
    expect([read.message, write.message]).toEqual([expect.stringContaining(message), expect.stringContaining(message)]);
    expect([read instanceof ToolError, write instanceof ToolError]).toEqual([true, certain]);
    expect(web.requests).toHaveLength(2);
  });

  test('an endless one is refused, without calling a write that succeeded a failure', async () => {
    web.hosts.set('api.test', endless);
    await expect(run(await define(), { id: '1' })).rejects.toThrow('more than 5 MB');
    expect((await run(await define({ name: 'put', method: 'PUT' }), { id: '1' })).result.note).toContain('succeeded');
  });

  test('silence ends at the time limit', async () => {
    const pass = controlTimeLimit(ANSWER_WITHIN_MS);
    web.hosts.set('api.test', () => new Promise(() => setTimeout(pass)));
    await expect(run(await define(), { id: '1' })).rejects.toThrow('did not answer within 25 seconds');
  });

  test.each([
    ['text/plain; charset=iso-8859-1', Buffer.from('Müller', 'latin1')],
    ['text/plain; charset=binary', Buffer.from('Müller')],
  ])('%s is decoded', async (type, bytes) => {
    web.hosts.set('api.test', () => new Response(bytes, { headers: { 'content-type': type } }));
    expect((await run(await define(), { id: '1' })).result.body).toBe('Müller');
  });

  test('a tool with no secret is not told to check it', async () => {
    web.hosts.set('api.test', () => new Response(null, { status: 403 }));
    await expect(run(await define({ headers: [] }), { id: '1' })).rejects.toThrow('sends no secret');
  });

  test('a host without a grant is named', async () => {
    web.denied.add('https://api.test/*');
    expect((await failureOf(run(await define(), { id: '1' }))).grants).toEqual(['https://api.test']);
  });

  test('only the chosen parts are kept', async () => {
    const data = { total: 2, items: [{ id: 1, pay: 9 }, { pay: 8 }], none: [] };
    expect(keepPaths(data, 'total, $.items[*].id, none.id')).toEqual({ total: 2, items: [{ id: 1 }, {}], none: [] });
    expect(keepPaths(data, 'items[1].pay')).toEqual({ items: [{ pay: 8 }] });
    web.hosts.set('api.test', () => Response.json(data));
    expect((await run(await define({ keep: 'rows' }), { id: '1' })).result).toEqual({
      status: 200,
      note: 'The reply has none of the parts to keep (rows). Its fields are total, items, none.',
    });
  });
});

describe('definitions', () => {
  test.each([
    [{ name: 'get invoice' }, '1 to 64 letters'],
    [{ name: 'calculate' }, 'built-in'],
    [{ name: 'web_search' }, 'built-in'],
    [{ name: 'mcp__a__b' }, 'built-in'],
    [{ url: 'https://{{id}}.api.test/' }, 'written out in full'],
    [{ url: 'https://api.test{{id}}' }, 'written out in full'],
    [{ url: 'https://ana:pw@api.test/{{id}}' }, 'Move the login'],
    [{ url: 'https://api.test/{id}' }, 'two braces'],
    [{ url: 'https://api.test/{{ID}}' }, '{{ID}} is not one of'],
    [{ url: 'https://api.test/{{id}}?api_key=abc123' }, 'seems to hold a key'],
    [{ headers: [{ name: 'Authorization', value: 'Bearer abc123' }] }, 'seems to hold a key'],
    [{ headers: [{ name: 'X-Acme', value: 'live_9f8e7d6c5b4a39281706f5e4' }] }, 'X-Acme seems to hold a key'],
    [{ headers: [{ name: 'X-Acme', value: '7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10' }] }, 'seems to hold a key'],
    [{ headers: [{ name: 'Authorization', value: 'Basic {{id}}:q7RxT2mKp9ZvB4nLw8Yc' }] }, 'seems to hold a key'],
    [login('Basic {{secret.token}}:hunter2'), 'seems to hold a key'],
    [login('Basic {{secret.token}}/token:abc123'), 'seems to hold a key'],
    [login('Basic sk-live-abc123def:{{secret.token}}'), 'seems to hold a key'],
    [login('Basic sk_test_abc123:{{secret.token}}'), 'seems to hold a key'],
    [login('Basic 4f9a1c07be52d3a8:{{secret.token}}'), 'seems to hold a key'],
    [login('Bearer sk-abc123 {{secret.token}}'), 'seems to hold a key'],
    [login('Bearer {{secret.token}}sk-abc123'), 'seems to hold a key'],
    [login('Token token="abc123", user="{{id}}"'), 'seems to hold a key'],
    [{ url: 'https://api.test/?api_key=abc123-{{id}}' }, 'seems to hold a key'],
    [{ url: 'https://api.test/{{id}}?k=q7RxT2mKp9ZvB4nLw8Yc' }, 'k seems to hold a key'],
    [{ url: 'https://api.test/bot123456:AAHdqTcvCH1vGWJxfSeofSAs0K5PALDsaw/{{id}}' }, 'path seems to hold a key'],
    [{ url: 'https://api.test/hooks/7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10/{{id}}' }, 'path seems to hold a key'],
    [{ headers: [{ name: 'Cookie', value: 'a=b' }] }, 'Cookie header'],
    [{ parameters: [parameter('id', 'string', false)] }, 'must be required'],
    [{ method: 'POST', body: '{a: 1}' }, 'not valid JSON'],
  ])('%j is refused', async (part, message) => {
    await expect(define(part)).rejects.toThrow(message);
    await httpTools.set([definition(part)]);
    await httpSecret('https://api.test', 'token').set(SECRET);
    expect(await definedTools()).toEqual([]);
  });

  test.each([
    { url: 'https://api.test/ex/jira/7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10/{{id}}' },
    { url: 'https://api.test/CreateBatchJobV2ForS3Bucket/getAllCustomerOrdersByDate/{{id}}' },
    { url: 'https://api.test/{{id}}?listId=9f8e7d6c5b4a39281706f5e4' },
    { headers: [{ name: 'X-Tenant-ID', value: '7b0e4f0c-52b1-4a53-9d55-0f6d1c1f3a10' }] },
    login('Basic admin:{{secret.token}}'),
    login('Basic support_desk_2026:{{secret.token}}'),
    login('Basic ana2b@acme.test:{{secret.token}}'),
    login('Basic ana@acme.test/token:{{secret.token}}'),
    login('Basic {{secret.token}}:api_token'),
    login('Zoho-oauthtoken {{secret.token}}'),
    login('Token token={{secret.token}}, email=ana@acme.test'),
    login('OAuth oauth_version="1.0", oauth_signature="{{secret.token}}"'),
  ])('%j is not taken for a key', async (part) => {
    expect((await define(part)).name).toBe('get_invoice');
  });

  test('no built-in tool can be shadowed', async () => {
    const files = Object.values(import.meta.glob('/tools/*/*.ts', { import: 'default' }));
    const tools = await Promise.all(files.map((load) => load()));
    const names = tools.flatMap((tool) => (typeof tool === 'function' ? [] : tool.name));
    expect(names).toContain('calculate');
    expect(names.filter((name) => !isBuiltIn(name))).toEqual([]);
  });

  test('an import renames, skips copies, and adds all or none', async () => {
    const open = definition({ headers: [] });
    await commands.add([open]);
    const at = (path) => ({ ...open, url: `https://api.test/${path}/{{id}}` });
    const file = [open, at('another'), { ...at('sum'), name: 'calculate' }];
    expect(await commands.add(file)).toBe(2);
    await expect(
      commands.add([
        { ...open, name: 'fine' },
        { ...open, url: '/x' },
      ]),
    ).rejects.toThrow('get_invoice: The URL');
    await commands.switch({ name: 'get_invoice', on: false });
    await commands.save({
      tool: { ...at('another'), name: 'get_invoice_2', description: 'Mine', keep: 'total' },
      secrets: {},
      replaces: 'get_invoice_2',
    });
    expect(await commands.add(file)).toBe(0);
    expect((await definedTools()).map(({ name }) => name)).toEqual(['get_invoice_2', 'my_calculate']);
  });
});

describe('templates', () => {
  function install(name: string, secrets: Record<string, string>) {
    const { tool } = templates.find((template) => template.tool.name === name);
    return define({ ...tool, url: tool.url.replace('<your-site>', 'acme') }, secrets);
  }

  test('Jira', async () => {
    const jira = mockJira();
    web.hosts.set('acme.atlassian.net', jira.handle);
    await expect(define(templates[0].tool)).rejects.toThrow('Replace <your-site>');
    const tool = await install('create_jira_ticket', { email: KEYS.jiraEmail, api_token: ` ${KEYS.jira}\n` });
    const input = { project: 'SUP', summary: 'Late "order"', description: 'a\nb' };
    expect((await run(tool, input)).result).toEqual({ status: 201, body: { id: '10001', key: 'SUP-1' } });
    await expect(run(tool, { ...input, project: 'NO' })).rejects.toThrow('valid project is required');
    expect(jira.issues).toHaveLength(1);
    await httpSecret('https://acme.atlassian.net', 'api_token').set('a-scoped-token');
    await expect(run(tool, input)).rejects.toThrow('https://api.atlassian.com/ex/jira/<cloud-id>/rest/api/3/issue');
  });

  test('Slack', async () => {
    const slack = mockSlack();
    web.hosts.set('slack.com', slack.handle);
    const tool = await install('send_slack_message', { bot_token: KEYS.slack });
    await run(tool, { channel: '#support', text: '<!channel> R&D <@U1>' });
    expect(slack.messages[0].text).toBe('&lt;!channel&gt; R&amp;D &lt;@U1&gt;');
    const refusal = await failureOf(run(tool, { channel: '#other', text: 'Hi' }));
    expect(refusal).toBeInstanceOf(ToolError);
    expect(refusal.message).toMatch(/not_in_channel.*\nInvite/);
    await expect(run(tool, { channel: '#busy', text: 'Hi' })).rejects.toThrow('Try again in 3 seconds');
    const unknown = await failureOf(run(tool, { channel: '#faulty', text: 'Hi' }));
    expect(slack.messages).toHaveLength(2);
    expect(unknown).not.toBeInstanceOf(ToolError);
    expect(unknown.message).toContain('internal_error');
  });

  test('HubSpot', async () => {
    web.hosts.set('api.hubapi.com', mockHubSpot().handle);
    const find = await install('get_crm_data', { service_key: KEYS.hubspot });
    const create = await install('create_crm_lead', {});
    expect([find.effect, create.effect]).toEqual(['read', 'write']);
    expect((await run(find, { email: 'mia+shop@example.com' })).result.body.id).toBe('501');
    await expect(run(find, { email: 'leo@example.com' })).rejects.toThrow('no contact with this email');
    expect((await run(create, { email: 'leo@example.com' })).result.body.id).toBe('502');
    await expect(run(create, { email: 'leo@example.com' })).rejects.toThrow(
      /Existing ID: 502.*\n.*Nothing was created/,
    );
  });
});

test('each write has a key of its own, by which a server can tell the browser’s repeat', async () => {
  web.hosts.set('api.test', () => Response.json({}));
  const tool = await define({ method: 'POST' });
  await run(tool, { id: '1' });
  await run(tool, { id: '1' });
  await run(await define({ name: 'own', method: 'POST', headers: [{ name: 'Idempotency-Key', value: '{{id}}' }] }), {
    id: '7',
  });
  const [first, second, own] = web.requests.map(({ headers }) => headers.get('idempotency-key'));
  expect([first.length, first === second, own]).toEqual([36, false, '7']);
});

test('a key that is a plain word is exported as a secret to enter', async () => {
  const tool = definition({
    method: 'POST',
    url: 'https://api.test/{{id}}?key=sesame&sort_key=name&author=jo&shopPass=marmalade',
    headers: [
      { name: 'X-Auth', value: 'swordfish' },
      { name: 'X-Region', value: 'europe' },
    ],
    body: '{"project": {"key": "SUP"}, "pwd": "ab\\"c", "country_code": "GB"}',
  });
  expect(problemOf(tool)).toBeUndefined();
  const [exported] = await commands.forExport([tool]);
  expect(problemOf(exported)).toBeUndefined();
  expect(exported).toMatchObject({
    url: 'https://api.test/{{id}}?key={{secret.key}}&sort_key=name&author=jo&shopPass={{secret.shoppass}}',
    headers: [{ value: '{{secret.x_auth}}' }, { value: 'europe' }],
    body: '{"project": {"key": "SUP"}, "pwd": "{{secret.pwd}}", "country_code": "GB"}',
  });
});
