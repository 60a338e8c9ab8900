import * as z from 'zod/mini';
import { type Secret, secret } from '../secrets';
import { defineSetting } from '../setting';

const mcpServer = z.object({
  /** Part of each of its tools' names. */
  id: z.string().check(z.regex(/^[a-z0-9-]{1,24}$/)),
  name: z.string().check(z.minLength(1)),
  url: z.url({ protocol: /^https?$/ }),
  auth: z.enum(['none', 'bearer', 'oauth']),
  /** For an OAuth server that does not register clients by itself. */
  clientId: z.optional(z.string()),
});
export type McpServer = z.infer<typeof mcpServer>;

/** A login as it is typed. Its secrets are stored apart from the server. */
export type McpLogin = Pick<McpServer, 'auth' | 'clientId'> & { token?: string; clientSecret?: string };

export const mcpServers = defineSetting('mcpServers', z.array(mcpServer), []);

/** The bearer token, or the OAuth grant as JSON. Kept by address, so that no other address is ever sent it. */
export function mcpSecret({ id, auth, url }: McpServer): Secret {
  return secret(`mcp ${id} ${auth} ${url}`);
}

/** The secret of a registered OAuth app. It outlasts the grant, which each sign-in replaces. */
export function mcpClientSecret({ id, clientId, url }: McpServer): Secret {
  return secret(`mcp-client ${id} ${clientId} ${url}`);
}
