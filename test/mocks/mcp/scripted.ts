export const STOCK_TOOL = {
  name: 'check_stock',
  description: 'Units of a SKU in the warehouse',
  inputSchema: { type: 'object', properties: { sku: { type: 'string' } }, required: ['sku'] },
  annotations: { readOnlyHint: true },
};

const PAGE_SIZE = 50;
const MODERN = '2026-07-28';

/** An MCP server whose tools, answers and sessions a test can change. */
export function scriptedServer() {
  const server = {
    tools: [STOCK_TOOL] as object[],
    sessions: new Set<string>(),
    /** Speaks only the 2026 protocol, which has no sessions. */
    isModern: false,
    calls: [],
    /** A result, or a whole HTTP response. */
    answer: (_params, _request: Request): object | Promise<object> => ({
      content: [{ type: 'text', text: '17 units' }],
    }),
    async handle(request: Request): Promise<Response> {
      const session = request.headers.get('mcp-session-id');
      if (request.method === 'DELETE')
        return new Response(null, { status: server.sessions.delete(session) ? 204 : 404 });
      if (request.method !== 'POST') return new Response(null, { status: 405 });
      if (!request.headers.get('accept')?.includes('text/event-stream')) return new Response(null, { status: 406 });
      const { id, method, params = {} } = await request.json();
      const extra = server.isModern && { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
      const reply = (result: object, headers = {}) =>
        Response.json({ jsonrpc: '2.0', id, result: { ...result, ...extra } }, { headers });
      if (server.isModern && params._meta?.['io.modelcontextprotocol/protocolVersion'] !== MODERN) {
        const error = { code: -32022, message: 'Unsupported protocol version', data: { supported: [MODERN] } };
        return Response.json({ jsonrpc: '2.0', id, error }, { status: 400 });
      }
      if (server.isModern && method === 'server/discover')
        return reply({ supportedVersions: [MODERN], capabilities: { tools: {} } });
      if (method === 'initialize') {
        const made = crypto.randomUUID();
        server.sessions.add(made);
        const serverInfo = { name: 'scripted', version: '1' };
        return reply(
          { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo },
          { 'mcp-session-id': made },
        );
      }
      if (!server.isModern && !server.sessions.has(session))
        return new Response('Session not found', { status: session ? 404 : 400 });
      if (id === undefined) return new Response(null, { status: 202 });
      if (method === 'tools/list') {
        const end = Number(params.cursor ?? 0) + PAGE_SIZE;
        const nextCursor = end < server.tools.length ? String(end) : undefined;
        return reply({ tools: server.tools.slice(end - PAGE_SIZE, end), nextCursor });
      }
      server.calls.push({ name: params.name, arguments: params.arguments });
      const answer = await server.answer(params, request);
      return answer instanceof Response ? answer : reply(answer);
    },
  };
  return server;
}
