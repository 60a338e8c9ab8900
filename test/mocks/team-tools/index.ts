import path from 'node:path';

export const PURCHASING_SPEC = path.join(import.meta.dirname, 'purchasing.yaml');
export const CREDITS_SPEC = path.join(import.meta.dirname, 'credits.yaml');

export const KEYS = {
  purchasing: 'pk/live+7Hq2=Zx9',
  jiraEmail: 'ana@acme.test',
  jira: 'ATATT3xFfGF0-token',
  slack: 'xoxb-1234-abcdef',
  hubspot: 'pat-eu1-5678-abcdef',
};

const json = (status: number, body: unknown, headers = {}) => Response.json(body, { status, headers });

/** The API of purchasing.yaml. */
export function purchasing(request: Request): Response {
  const key = request.headers.get('x-api-key');
  if (key !== KEYS.purchasing) return json(401, { error: `Unknown key ${key}` });
  if (new URL(request.url).pathname !== '/v2/purchase-orders/PO-7731') return json(404, { error: 'No such order' });
  const order = '{"id":9007199254740993,"number":"PO-7731","supplier":"Müller & Söhne","ordered":40,"backordered":2}';
  return new Response(order, { headers: { 'content-type': 'application/json' } });
}

export function mockJira() {
  const issues = [];
  async function handle(request: Request): Promise<Response> {
    if (request.headers.get('authorization') !== `Basic ${btoa(`${KEYS.jiraEmail}:${KEYS.jira}`)}`)
      return new Response('Client must be authenticated to access this resource.', { status: 401 });
    if (request.method === 'POST' && /Mozilla/.test(request.headers.get('user-agent') ?? 'Mozilla'))
      return new Response('XSRF check failed', { status: 403 });
    if (new URL(request.url).pathname !== '/rest/api/3/issue') return json(404, { errorMessages: ['Not found'] });
    if (!request.headers.get('content-type')?.startsWith('application/json'))
      return new Response(null, { status: 415 });
    const { fields } = await request.json();
    const errors = {
      ...(fields.project?.key !== 'SUP' && { project: 'valid project is required' }),
      ...(!['Task', 'Bug'].includes(fields.issuetype?.name) && { issuetype: 'Specify a valid issue type' }),
      ...(!/^.{1,255}$/.test(fields.summary) && { summary: 'The summary is invalid.' }),
      ...(fields.description?.type !== 'doc' && { description: 'Operation value must be an Atlassian Document' }),
    };
    if (Object.keys(errors).length) return json(400, { errorMessages: [], errors });
    const count = issues.push(fields);
    return json(201, { id: `1000${count}`, key: `SUP-${count}`, self: `${request.url}/1000${count}` });
  }
  return { issues, handle };
}

export function mockSlack() {
  const messages = [];
  async function handle(request: Request): Promise<Response> {
    const fail = (error: string) => json(200, { ok: false, error });
    if (new URL(request.url).pathname !== '/api/chat.postMessage') return fail('unknown_method');
    if (request.headers.get('authorization') !== `Bearer ${KEYS.slack}`) return fail('invalid_auth');
    const message = await request.json();
    if (message.channel === '#busy') return json(429, { ok: false, error: 'ratelimited' }, { 'retry-after': '3' });
    if (!['#support', '#faulty'].includes(message.channel)) return fail('not_in_channel');
    if (!message.text) return fail('no_text');
    messages.push(message);
    if (message.channel === '#faulty') return fail('internal_error');
    return json(200, { ok: true, channel: 'C024BE91L', ts: '1798761600.000100', message });
  }
  return { messages, handle };
}

export function mockHubSpot() {
  const contacts = [{ id: '501', properties: { email: 'mia+shop@example.com', firstname: 'Mia' }, archived: false }];
  async function handle(request: Request): Promise<Response> {
    const fail = (status: number, category: string, message: string) => json(status, { message, category });
    if (request.headers.get('authorization') !== `Bearer ${KEYS.hubspot}`)
      return fail(401, 'INVALID_AUTHENTICATION', 'Authentication credentials not found.');
    const { pathname, searchParams } = new URL(request.url);
    const match = /^\/crm\/objects\/2026-09\/contacts(?:\/(.+))?$/.exec(pathname);
    const withEmail = (email: string) => contacts.find(({ properties }) => properties.email === email.toLowerCase());
    if (match && request.method === 'POST') {
      const { properties, associations } = await request.json();
      if (!Array.isArray(associations))
        return fail(400, 'VALIDATION_ERROR', 'Some required fields were not set: [associations]');
      if (Object.values(properties).some((value) => typeof value !== 'string'))
        return fail(400, 'VALIDATION_ERROR', 'Property values were not valid');
      const old = withEmail(properties.email);
      if (old) return fail(409, 'CONFLICT', `Contact already exists. Existing ID: ${old.id}`);
      contacts.push({ id: String(501 + contacts.length), properties, archived: false });
      return json(201, contacts.at(-1));
    }
    const found = match?.[1] && searchParams.get('idProperty') === 'email' && withEmail(decodeURIComponent(match[1]));
    return found ? json(200, found) : new Response(null, { status: 404 });
  }
  return { contacts, handle };
}
