import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import { createServer } from '@modelcontextprotocol/server-everything/dist/server/index.js';

/** The protocol's own reference server. It runs in this process, since its command listens on every interface. */
export function referenceServer() {
  const sessions = new Map<string, WebStandardStreamableHTTPServerTransport>();
  const cleanups = [];
  return {
    async handle(request: Request): Promise<Response> {
      const id = request.headers.get('mcp-session-id');
      // Its command answers an unknown session with 400, though the protocol says 404.
      if (id) return sessions.get(id)?.handleRequest(request) ?? new Response('No valid session ID', { status: 400 });
      const { server, cleanup } = createServer();
      const transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: () => crypto.randomUUID(),
        onsessioninitialized: (made) => void sessions.set(made, transport),
      });
      cleanups.push(() => cleanup(transport.sessionId));
      await server.connect(transport);
      return transport.handleRequest(request);
    },
    restart() {
      for (const cleanup of cleanups.splice(0)) cleanup();
      sessions.clear();
    },
  };
}
